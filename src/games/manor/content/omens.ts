import type { Effect } from './types.js';

interface Omen {
  emoji: string;
  name: string;
  blurb: string;
  effect: Effect;
}

function omen(emoji: string, name: string, blurb: string, effect: Effect): Omen {
  return { emoji, name, blurb, effect };
}

/** Each house is dealt one omen. Saved games hold these ids: never rename or remove one. */
// oxfmt-ignore
export const OMENS = {
  dry: omen('🩸', 'Open Wounds', 'Nothing heals tonight but a doctor. You start with 18 more health.',
    { maxHp: 18, twists: { healing: -100 } }),
  hunt: omen('🤵', 'Soft Footsteps', 'The butler hunts you, and will find you after eleven. He has a key; you have a net and a tonic.',
    { kit: ['tonic', 'net'], twists: { hunt: 60 } }),
  late: omen('🚂', 'A Late Train', 'You arrive 6 minutes late, but time left scores double.',
    { minutes: -6, twists: { minutePoints: 3 } }),
  early: omen('🐓', 'An Early Cock-Crow', 'You have 25 more minutes. So has the master, who grows tougher.',
    { minutes: 25, twists: { masterHealth: 25 } }),
  corridors: omen('🚪', 'Long Corridors', 'New rooms take 2 minutes more. Choices take 2 less.',
    { twists: { roomMinutes: 2, deedMinutes: -2 } }),
  treacle: omen('🐌', 'Air Like Treacle', 'Rounds take a minute more, and every fight is your ambush.',
    { twists: { roundMinutes: 1, ambush: 1 } }),
  frenzy: omen('⚡', 'Lightning', 'Rounds take a minute less, and foes seldom miss.',
    { twists: { roundMinutes: -1, foeAim: 10 } }),
  glass: omen('🌕', 'A Full Moon', 'You hit 2 harder. Foes hit 1 harder.',
    { twists: { might: 2, foeDamage: 1 } }),
  rats: omen('🐀', 'A Plague of Rats', 'A rat joins every fight. Each foe felled heals you 4, and you hit 1 harder.',
    { twists: { rats: 1, feast: 4, might: 1 } }),
  blackout: omen('🌑', 'No Candles', 'Everyone is 15% likelier to miss, you included.',
    { aim: -15, twists: { foeAim: -15 } }),
  starch: omen('👔', 'Extra Starch', 'Every foe has 1 more armour. You find a whetstone and a firebomb.',
    { kit: ['whetstone', 'firebomb'], twists: { foeArmour: 1 } }),
  souls: omen('⚱️', 'All Souls', 'Every foe is undead, and tougher. You have brought salt.',
    { kit: ['salt', 'salt'], twists: { foeUndead: 1, foeHealth: 20 } }),
  damp: omen('🍄', 'Rising Damp', 'Foes regrow 2 in any round that they are not hurt. Guarding a 💥 blow heals you 1.',
    { twists: { foeRegen: 2, breath: 1 } }),
  wake: omen('🥀', 'A Wake', 'When a foe falls, the rest lose a move, then hit 2 harder.',
    { twists: { dread: 1, foeVengeful: 2 } }),
  bolts: omen('🔩', 'Slamming Doors', 'You cannot flee, and each room of foes cleared gives back 3 minutes.',
    { twists: { noFlight: 1, refund: 3 } }),
  draught: omen('❄️', 'A Deadly Draught', 'Each new room costs 1 health. You have brought a tonic.',
    { kit: ['tonic'], twists: { roomHealth: -1 } }),
  inflation: omen('📈', 'Dear Times', 'Prices are doubled. You start with 9 more coins.',
    { coins: 9, twists: { prices: 100 } }),
  sale: omen('🏷️', 'The Bailiffs Are Due', 'Where a room offers one of several gifts, take two. You have 2 less health.',
    { maxHp: -2, twists: { greed: 1 } }),
  friday: omen('🐈', 'Friday the Thirteenth', 'Gambles are 25% less likely. You have a spare life.',
    { kit: ['feather'], twists: { luck: -25 } }),
  comet: omen('☄️', 'A Comet', 'Gambles are 25% likelier. You have 4 less health.',
    { maxHp: -4, twists: { luck: 25 } }),
  oiled: omen('🔓', 'Talkative Locks', 'You arrive 15 minutes late. Each lock solved gives back 10.',
    { minutes: -15, twists: { lockRefund: 10 } }),
  fumes: omen('🌫️', 'Green Fog', 'Items heal and blast half as much again. Foes are tougher.',
    { twists: { potent: 50, foeHealth: 20 } }),
  sleepless: omen('🦉', 'The House Is Awake', 'The whole map is known to you, and you to it: foes seldom miss.',
    { survey: true, twists: { foeAim: 8 } }),
};

/** With the omen that no new house is dealt. */
export const ALL_OMENS = {
  ...OMENS,
  stopped: omen('🕰️', 'A Stopped Clock', 'Nothing takes any time tonight, and time left scores nothing.', {}),
};

export type OmenId = keyof typeof ALL_OMENS;
