// The raid's own foes and bosses. Health is for each hero; cellars.ts fits them to a team.
import type { Enemy, Intent, Strike } from '../../engine/combat/index.js';

export const BRUTES = ['cask', 'cooper', 'boiler'] as const;
export const SNEAKS = ['sommelier', 'rats', 'mould'] as const;
export const BOSS_IDS = ['troll', 'butler', 'armour', 'heir'] as const;

export type BossId = (typeof BOSS_IDS)[number];
export type FoeId = (typeof BRUTES)[number] | (typeof SNEAKS)[number] | BossId | 'soldier';

/** `name` is an attribute of the foe's message. `deed` follows the foe's name, in English only. */
export type Tactic = (size: number) => Intent;

export interface CellarFoe extends Pick<Enemy, 'emoji' | 'maxHp' | 'falls' | 'armour' | 'grows' | 'servant'> {
  intros: string[];
  nicknames: string[];
  tactics: Tactic[];
  /** Added to its tactics: it calls this foe, who also stands beside it at the start. */
  summons?: { id: FoeId; name: string; deed: string };
}

/** Each hero's share of the damage that interrupts a blow. */
const BREAKING_SHARE = 3.5;

const strike =
  (figures: (size: number) => Partial<Strike> & Pick<Strike, 'damage'>) =>
  (name: string, deed: string): Tactic =>
  (size) => ({ kind: 'strike', name, deed, chance: 100, ...figures(size) });
const stance =
  (kind: 'counter' | 'harden', amount: number) =>
  (name: string, deed: string): Tactic =>
  () => ({ kind, name, deed, amount });

// Each asks for a different answer: carry on, guard, cover a friend, interrupt, hit something else, set up a blow.
const jab = strike((size) => ({ chance: 80, damage: 14, marks: Math.ceil(size / 2) }));
const sweep = strike((size) => ({ damage: 23, heavy: true, marks: size }));
const seize = strike((size) => ({ damage: 23, heavy: true, pins: true, marks: Math.floor(size / 2) || 1 }));
const crush = strike((size) => ({
  damage: 18,
  heavy: true,
  pins: true,
  marks: size,
  breaksAt: Math.round(BREAKING_SHARE * size),
}));
const counter = stance('counter', 18);
const harden = stance('harden', 5);
const volley = strike((size) => ({ chance: 80, damage: 4, marks: size }));

// oxfmt-ignore
export const FOES: Record<FoeId, CellarFoe> = {
  cask: {
    emoji: '🛢️', maxHp: 7, nicknames: ['barrel', 'keg'], falls: 'is drained to the dregs',
    intros: ['A cask has been left to mature, and has not.', 'The cask is full-bodied, and coming this way.'],
    tactics: [sweep('roll', 'rolls out the barrel'), harden('hoops', 'tightens its belt'), jab('bung', 'pops its cork at you')],
  },
  cooper: {
    emoji: '🔨', maxHp: 7, nicknames: ['ghost'], falls: 'knocks off early',
    intros: ['The late cooper measures you for a barrel.', 'The cooper died in 1840, but the order is still open.'],
    tactics: [crush('mallet', 'taps you to see if you are full'), counter('adze', 'invites you to try it'), jab('stave', 'staves you in a little')],
  },
  boiler: {
    emoji: '🔥', maxHp: 7, nicknames: ['furnace', 'stove'], falls: 'goes out, and is not expected back',
    intros: ['The boiler has been under a lot of pressure.', 'The boiler is working, which alarms everybody.'],
    tactics: [crush('burst', 'shares its feelings'), sweep('steam', 'presses your clothes, with you in them'), jab('cinder', 'coughs up something hot')],
  },
  sommelier: {
    emoji: '🍷', maxHp: 5, nicknames: ['waiter', 'wine guy', 'wine waiter'], falls: 'has a short finish',
    intros: ['The sommelier detects notes of fear.', 'The sommelier suggests something red. Yours.'],
    tactics: [seize('corkscrew', 'opens you, to let you breathe'), counter('sneer', 'waits for you to mispronounce it'), jab('magnum', 'recommends the larger bottle')],
  },
  rats: {
    emoji: '🐀', maxHp: 5, nicknames: ['rat', 'king', 'rats'], falls: 'abdicates in all directions',
    intros: ['The Rat King is nine rats and one opinion.', 'The Rat King receives you. All of him stands.'],
    tactics: [seize('tails', 'ties you into the succession'), jab('tithe', 'takes a tenth of your ankle'), counter('court', 'dares you to commit treason')],
  },
  mould: {
    emoji: '🍄', maxHp: 5, nicknames: ['mold', 'fungus', 'mushroom'], falls: 'comes off with a damp cloth',
    intros: ['The mould is the only culture in the house.', 'The mould has heard that it grows on people.'],
    tactics: [seize('smother', 'grows on you'), harden('rind', 'develops a rind'), jab('spores', 'introduces the children')],
  },

  troll: {
    emoji: '🧌', maxHp: 19, nicknames: [], falls: 'lies down to think it over',
    intros: ['The troll came about the damp, and stayed for it.'],
    tactics: [jab('swat', 'tidies you away'), crush('club', 'uses a roof beam, and the roof notices'), counter('think', 'has a thought, and must not be disturbed'), sweep('stamp', 'puts his foot down'), crush('club', 'tries the other end of the beam')],
  },
  butler: {
    emoji: '🤵', maxHp: 16, nicknames: [], falls: 'gives notice',
    intros: ['The butler has counted the bottles, and now counts you.'],
    tactics: [jab('candlestick', 'lights your way, briefly'), seize('door', 'finds that you were just leaving'), counter('service', 'awaits your next remark'), crush('bill', 'adds the service charge'), seize('door', 'fetches your coat, and throws you after it')],
  },
  armour: {
    emoji: '⚜️', maxHp: 15, armour: 3, nicknames: ['armor', 'knight', 'suit'], falls: 'is now a kit',
    intros: ['The armour is empty, and takes it out on others.'],
    tactics: [jab('gauntlet', 'offers you its hand, at speed'), sweep('halberd', 'mows the guests'), seize('embrace', 'tries you on'), counter('garde', 'stands on ceremony'), crush('topple', 'falls for you, all of you')],
  },
  heir: {
    emoji: '👦', maxHp: 13, nicknames: ['boy', 'child', 'heir', 'master'], falls: 'is sent to bed',
    intros: ['Edwin was sent down here until he is sorry. That was in 1871.'],
    tactics: [seize('mine', 'does not care to share you'), counter('telling', 'is going to tell on you'), crush('tantrum', 'explains what he wants')],
    summons: { id: 'soldier', name: 'toys', deed: 'calls up the reserves' },
  },
  soldier: {
    emoji: '💂', maxHp: 3, grows: 1, servant: true, nicknames: ['toy', 'tin'], falls: 'is mentioned in dispatches',
    intros: [],
    tactics: [volley('volley', 'fires at will, and at the rest of you')],
  },
};
