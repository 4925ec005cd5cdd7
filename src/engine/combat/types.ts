import type { Dice } from '../dice.js';
import type { Twists } from './twists.js';

// Everything here is plain JSON and is copied into the fight, so tuning never changes a saved game.

// oxfmt-ignore
export type EnemyId =
  | 'rat' | 'moth'
  | 'spider' | 'footman' | 'cutlery' | 'magpie' | 'wisp' | 'goblin' | 'portrait'
  | 'armour' | 'cook' | 'hound' | 'maid' | 'gargoyle' | 'reflection' | 'ivy' | 'clock' | 'orc'
  | 'butler' | 'troll' | 'housekeeper' | 'bear'
  | 'master' | 'dowager' | 'heir' | 'soldier';
/** Stories have no use of the last five. */
export type ManorFoeId = EnemyId | 'colonel' | 'keg' | 'bishop' | 'prudence' | 'patience';
// oxfmt-ignore
export type WeaponId =
  | 'stick'
  | 'poker' | 'dagger' | 'broom' | 'pan'
  | 'rapier' | 'axe' | 'whip' | 'crossbow' | 'candlestick'
  | 'scythe' | 'blunderbuss' | 'sword';
// oxfmt-ignore
export type ItemId =
  | 'bandage' | 'tonic' | 'firebomb' | 'smoke' | 'salt' | 'pepper'
  | 'whetstone' | 'bell' | 'mirror' | 'net' | 'brandy' | 'feather';

/** A side effect of a blow. A guard stops all of these. */
export type Rider = 'poison' | 'drain' | 'steal' | 'blind' | 'snare' | 'weaken';

export interface Strike {
  kind: 'strike';
  chance: number;
  damage: number;
  /** Separate rolls of `damage` each. */
  hits?: number;
  rider?: Rider;
  /** A guard cuts it to a quarter instead of a half. */
  heavy?: boolean;
  /** This much damage in the same round interrupts it. */
  breaksAt?: number;
  /** It lands only on a guard, which does nothing to lessen it. */
  feint?: boolean;
  /** Striking is the end of the striker. */
  explodes?: boolean;
  /** Against a team: how many it strikes, and whether only a friend's cover helps them. */
  marks?: number;
  pins?: boolean;
}

/** A foe's move. `name` announces it; `deed` follows the foe's name once it is done. */
export type Intent = { name: string; deed: string } & (
  | Strike
  | { kind: 'wait' | 'leave' }
  | { kind: 'heal' | 'shield' | 'rally' | 'harden' | 'counter'; amount: number }
  /** A foe that is attacked during a bait gains `amount` damage. One that is open takes `amount` per cent more. */
  | { kind: 'bait' | 'open'; amount: number }
  | { kind: 'summon'; enemy: Enemy }
);

export type Pattern = [Intent, ...Intent[]];

/** Replaces a foe's pattern once it is down to `at` per cent of its health. */
export interface Phase {
  at: number;
  deed: string;
  pattern: Pattern;
}

/**
 * Marks what a story declared. Its id and name are the author's, and mean nothing here even if a built-in one shares
 * them. Any of its words may be empty, and are then said plainly.
 */
interface Declared {
  own?: true;
}

/** A built-in thing is known by its name alone. */
export type Named = string | (Declared & { name: string });

export interface Enemy extends Declared {
  id: ManorFoeId;
  name: string;
  /** What sentences call a story's own foe, if not by its name. */
  called?: { subject: string; object: string };
  emoji: string;
  tier: number;
  maxHp: number;
  intro: string;
  /** These two follow the foe's name. */
  misses: string;
  falls: string;
  /** Played in order, round and round. */
  pattern: Pattern;
  /** Replaces the pattern at half health. */
  phase?: { deed: string; pattern: Pattern };
  /** A master has several instead, from the highest health down, and its card shows its next move too. */
  phases?: Phase[];
  /** What it costs the hero to attack, or to guard, two rounds running. */
  penance?: number;
  /** What the fourth move of a routine costs the hero: one move over and over, or two in turn. Each later one adds as much. */
  learns?: number;
  /** Felling it deals this, and all the damage that it has gained, to its allies. */
  backfire?: number;
  armour?: number;
  /** Percentage points off the hero's odds. */
  evasion?: number;
  /** Health regained after a round in which it was not hurt. */
  regen?: number;
  /** Damage gained when an ally falls. */
  vengeful?: number;
  /** Damage gained every round. */
  grows?: number;
  /** Damage gained while an ally stands. */
  pack?: number;
  /** Leaves when an ally falls. */
  coward?: boolean;
  /** Loses hits as it loses health. */
  swarm?: boolean;
  /** Strikes at least as hard as the hero did last round. */
  mimic?: boolean;
  undead?: boolean;
  /** Leaves once nobody is left to serve, like one that was summoned. */
  servant?: boolean;
  /** Dropped if it is felled. */
  carries?: Item;
}

export interface Weapon extends Declared {
  id: WeaponId;
  name: string;
  tier: number;
  blurb: string;
  /** Follows "You" and precedes the target. A story's own weapon has a whole sentence here. */
  verb: string;
  chance: number;
  damage: [min: number, max: number];
  /** How many foes one swing strikes; all but the target take 1 less. */
  reach?: number;
  /** Ignores armour. */
  pierces?: boolean;
  /** The odds that a hit costs the target its move. */
  stun?: number;
  /** Empty after a shot, until the hero guards. */
  reloads?: boolean;
  /** Extra damage to a foe that is already hurt. */
  finisher?: number;
  /** Extra damage to the undead. */
  holy?: number;
}

export interface Item extends Declared {
  id: ItemId;
  name: string;
  /** What it does, if it has no message to say so. */
  blurb?: string;
  deed: string;
  /** Only on items that do nothing else, and so make sense outside a fight too. */
  heal?: number;
  /** Using it does not end the round. */
  quick?: boolean;
  effect?:
    | { kind: 'blast'; damage: number; undead: number }
    | { kind: 'boost'; might: number; aim: number; hp: number }
    | { kind: 'stun'; moves: number; all: boolean }
    | { kind: 'smoke'; rounds: number }
    | { kind: 'dismiss'; maxTier: number }
    | { kind: 'reflect' }
    | { kind: 'revive'; hp: number };
}

export interface Hero {
  hp: number;
  maxHp: number;
  /** Percentage points added to the odds of a hit. */
  aim: number;
  /** Added to damage dealt. */
  might: number;
  /** Taken off each blow, which still does at least 1. */
  armour: number;
  /** The first is in hand. */
  weapons: Weapon[];
  items: Item[];
}

export interface Foe {
  enemy: Enemy;
  /** 0 once it is down or gone. */
  hp: number;
  /** Its place in its pattern. */
  step: number;
  /** Moves that it will lose. */
  stunned?: number;
  /** Damage gained during the fight. */
  fury?: number;
  /** Armour lent by an ally for this round. */
  ward?: number;
  /** Damage taken this round. */
  hurt?: number;
  /** Damage added to every hit on it. */
  skewered?: number;
  /** How many phases it has entered. `true` is one. */
  phased?: number | true;
  summoned?: boolean;
  loot?: Item;
}

export type Basic = 'attack' | 'guard';

/** What is true of the hero in this fight only. */
export interface Condition {
  /** The next attack is sure, and does this much more. */
  poised?: number;
  might?: number;
  aim?: number;
  /** These five count the rounds left. */
  poison?: number;
  blind?: number;
  snare?: number;
  weaken?: number;
  smoke?: number;
  empty?: WeaponId[];
  swapped?: boolean;
  /** The hardest hit of the last round, for a mimic to copy. */
  lastBlow?: number;
  /** Attacks in a row that have hit. */
  streak?: number;
  /** The hero's latest moves, back to where they last broke step or used an item. Kept only for a foe that punishes them. */
  routine?: Basic[];
  hasRefusedDeath?: boolean;
}

export interface Fight {
  hero: Hero;
  /** A foe keeps its slot to the end, so that its button keeps its place. */
  foes: Foe[];
  dice: Dice;
  round: number;
  canFlee: boolean;
  condition: Condition;
  /** What the last move brought about. */
  events: FightEvent[];
  twists?: Twists;
  outcome?: 'won' | 'lost' | 'fled';
}

/** `foe` is a slot. */
export type FightEvent =
  | { type: 'began'; ambush: boolean }
  | { type: 'attacked'; verb: string; blows: { foe: number; damage?: number }[] }
  | { type: 'guarded'; reloaded: boolean }
  | { type: 'drew'; weapon: string }
  | { type: 'used'; deed: string; item?: Named }
  | { type: 'ran'; escaped: boolean }
  | { type: 'healed' | 'poisoned' | 'tired' | 'revived' | 'rose'; amount: number }
  | {
      type: 'blasted' | 'countered' | 'reflected' | 'regrew' | 'enraged' | 'bled' | 'rebuked';
      foe: number;
      amount: number;
    }
  | { type: 'fell' | 'left' | 'idled' | 'interrupted' | 'missed' | 'phased' | 'alone' | 'feinted'; foe: number }
  | { type: 'struck'; foe: number; deed: string; amount: number; rider?: Rider }
  | { type: 'acted'; foe: number; deed: string; kind?: Intent['kind'] }
  | { type: 'stole' | 'recovered'; foe: number; item: Named }
  | { type: 'died' | 'encore' | 'kept' | 'refused' };
