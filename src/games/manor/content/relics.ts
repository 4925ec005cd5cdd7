import type { Twists } from './twists.js';

interface Relic {
  emoji: string;
  name: string;
  blurb: string;
  twists: Twists;
}

function relic(emoji: string, name: string, blurb: string, twists: Twists): Relic {
  return { emoji, name, blurb, twists };
}

/** Saved games hold these ids: never rename or remove one. */
export const RELICS = {
  cuff: relic('🌹', 'Briar Cuff', 'A guard deals back what it blocks, up to 6.', { thorns: 1, thornsLimit: 6 }),
  umbrella: relic('☂️', 'Iron Umbrella', 'A guard blocks every blow.', { wall: 1 }),
  etiquette: relic('📕', 'Book of Etiquette', 'Every sure hit stuns.', { daze: 100 }),
  teapot: relic('🫖', 'Eternal Teapot', 'Guarding a 💥 blow heals 4.', { breath: 4 }),
  rosary: relic('📿', 'Aunt’s Beads', 'Foes miss more, and cannot poison, drain or weaken.', {
    immune: 1,
    foeAim: -10,
  }),
  eiderdown: relic('🛏️', 'Eiderdown', 'No blow does more than 7, but a counter or a punishment can.', { ceiling: 7 }),

  lodestone: relic('🧲', 'Lodestone', 'A miss still does your least damage.', { graze: 1 }),
  grudge: relic('😤', 'Old Grudge', 'After a miss, a sure hit at +7.', { spite: 7 }),
  drum: relic('🥁', 'Tin Drum', 'Each hit in a row does 1 more.', { momentum: 1 }),
  candle: relic('🕯️', 'Last Candle', 'At half health, you hit half as hard again.', { desperate: 50 }),
  whistle: relic('📯', 'Post Horn', 'Any hit on a foe stops its 💥 blow.', { breaker: 1 }),
  slippers: relic('🥿', 'Felt Slippers', 'Every fight is your ambush.', { ambush: 1 }),

  hatpin: relic('📍', 'Hatpin', 'Your weapons ignore armour, and do 1 more.', { pierce: 1, might: 1 }),
  arm: relic('🦾', 'Long Arm', 'Your weapons hit one more foe.', { reach: 1 }),
  garlic: relic('🧄', 'Garlic Wreath', 'Your weapons burn the undead: +3.', { holy: 3 }),
  leeches: relic('🪱', 'Jar of Leeches', 'Wounded foes lose 2 a round.', { bleed: 2 }),
  timer: relic('⌛', 'Death’s Egg Timer', 'Foes fall at a fifth of their health.', { reap: 20 }),
  bat: relic('🦇', 'Pet Bat', 'Each foe felled heals you 3.', { feast: 3 }),
  mask: relic('🎭', 'Death Mask', 'Foes miss more. When one falls, the rest lose a move.', { dread: 1, foeAim: -10 }),

  alembic: relic('⚗️', 'Alembic', 'Items heal and blast double.', { potent: 100 }),
  thread: relic('🧵', 'Thrifty Thread', 'In a fight, half of items are not used up.', { thrift: 50 }),
  purse: relic('💰', 'Miser’s Purse', 'Every 7 coins you keep add 1 damage.', { wealth: 7 }),
  tape: relic('⚰️', 'Undertaker’s Tape', 'Each room of foes cleared pays 8 coins more.', { bounty: 8 }),
  account: relic('🧾', 'Family Account', 'Nothing costs coins, and foes drop 3 more.', {
    prices: -200,
    bounty: 3,
  }),

  watch: relic('⏱️', 'Backward Watch', 'Each room of foes cleared gives back 4 min.', { refund: 4 }),
  boots: relic('👢', 'Seven-League Boot', 'New rooms take 2 min less.', { roomMinutes: -2 }),
  gloves: relic('🧤', 'Willing Gloves', 'Choices take 2 min less.', { deedMinutes: -2 }),
  foot: relic('🐇', 'Rabbit, Entire', 'Gambles are 45% likelier. Foes miss more.', { luck: 45, foeAim: -15 }),
  third: relic('✋', 'Third Hand', 'Take two ◇ in a room, and choices take 1 min less.', { greed: 1, deedMinutes: -1 }),
  pear: relic('🍐', 'Painted Pear', 'Each new room heals 3.', { roomHealth: 3 }),
};

export type RelicId = keyof typeof RELICS;
