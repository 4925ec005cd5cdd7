import {
  raised,
  type Enemy,
  type ManorFoeId,
  type Fight,
  type Hero,
  type Item,
  type ItemId,
  type Weapon,
  type WeaponId,
} from '../../engine/combat/index.js';
import type { Dice } from '../../engine/dice.js';
import { must } from '../../engine/must.js';
import type { EndingId } from './content/endings.js';
import type { KeepsakeId } from './content/keepsakes.js';
import type { OmenId } from './content/omens.js';
import type { RelicId } from './content/relics.js';
import type { Twists } from './content/twists.js';
import type { Changes, Conditions, Effect, GuestId } from './content/types.js';
import type { Decisions } from './record.js';

export const SAVE_VERSION = 1;
/** Scores are ranked within a season. A new one begins when the rules change too much for them to compare. */
export const SEASON = 3;
export const KEYS_NEEDED = 3;

/** A deed's numbers. Its prose is looked up by id. */
export interface DeedTerms extends Conditions {
  gain: Effect;
  risk?: Changes;
}

export interface Lock {
  kind: 'primes' | 'pingpong' | 'word';
  puzzle: string;
  /** Shown after a wrong answer. */
  hint: string;
  answer: string | number;
}

export interface Square {
  x: number;
  y: number;
}

export interface Room extends Square {
  kind: string;
  /** The rooms that its doors lead to. */
  doors: number[];
  deeds: DeedTerms[];
  foes?: ManorFoeId[];
  /** What each foe carries. */
  loot?: ItemId[];
  spoils?: Effect;
  /** The player takes one, once the room is safe. */
  offer?: Effect[];
  /** Picks among the room's wordings. */
  telling: number;
  /** The lock on the room's only door. */
  lock?: Lock;
  key?: true;
  /** A word lock's answer, written on the wall. */
  clue?: string;
}

/** The rules that a house was built under. */
export interface Rules {
  minutes: number;
  twists: Twists;
  omen: Effect & { id: OmenId };
  /** The guests to choose from. The player is asked only if there are several. */
  guests: Effect[];
  /** What each night that the player has earned adds to the one before, from the second. */
  nights: Twists[];
  night: number;
  /** No other night is offered. */
  isNightFixed?: boolean;
}

/** Never changes during a game. Room 0 is the dark room. */
export interface House {
  rooms: Room[];
  study: number;
  rules: Rules;
  /** The season that its scores rank in. */
  season: number;
  /** Copies of the stats, so that tuning cannot change a running game. */
  enemies: Partial<Record<ManorFoeId, Enemy>>;
  weapons: Partial<Record<WeaponId, Weapon>>;
  items: Partial<Record<ItemId, Item>>;
}

/** What has happened in one room. */
export interface Memory {
  seen?: true;
  foes?: 'fled' | 'beaten' | 'calmed' | 'slipped';
  /** Its offer has been taken. */
  picked?: true;
  /** A guest who takes two relics has taken the first. */
  tookOne?: true;
  unlocked?: true;
  wrongAnswers?: number;
  /** Each deed tried, in order, and whether it worked. */
  deeds?: Record<string, boolean>;
}

export type ScoreCategory =
  | 'rooms'
  | 'foes'
  | 'locks'
  | 'keys'
  | 'deeds'
  | 'ending'
  | 'health'
  | 'coins'
  | 'wounds'
  | 'time'
  | 'night';

/** An event in a run's log. Saved games hold these ids. */
// oxfmt-ignore
export type Mark =
  | 'lucky' | 'unlucky' | 'won' | 'solved' | 'fled' | 'forced' | 'passed' | 'bled' | 'midnight' | 'key';

export type Phase =
  | { is: 'naming' | 'guest' | 'room' | 'pack' }
  | { is: 'lock'; room: number }
  | { is: 'fight'; fight: Fight; isHunt?: true }
  | { is: 'over'; ending: EndingId };

export interface ManorState {
  version: number;
  house: House;
  dice: Dice;
  /** The player's name, with its markup escaped by `shield`. */
  name: string;
  mode: Phase;
  hero: Hero;
  /** Minutes until midnight, and negative after it. */
  left: number;
  night: number;
  twists: Twists;
  guest?: GuestId;
  relics?: RelicId[];
  hunted?: true;
  coins: number;
  keys: number;
  keepsakes: KeepsakeId[];
  surveyed?: true;
  at: number;
  /** The rooms walked, ending with `at`. A long walk keeps only its first visits and its last steps. */
  route: number[];
  /** One for each room. */
  memories: Memory[];
  tally: Partial<Record<ScoreCategory, number>>;
  /** The paragraphs that the last move produced. */
  news: string[];
  /** The fields from here on are records, which change no outcome. Only a shared house has `decisions`. */
  log: Mark[];
  decisions?: Decisions;
  killer?: string;
  /** How many pages of the guest book have been found, and whether the last move found one. */
  pages?: number;
  isReading?: true;
  /** The kinds of room whose secret has been found. */
  secrets?: string[];
}

export function roomAt(state: ManorState, index = state.at): Room {
  return must(state.house.rooms[index], `room ${index}`);
}

export function memoryOf(state: ManorState, index = state.at): Memory {
  return must(state.memories[index], `room ${index}`);
}

export function isGuarded(state: ManorState, index = state.at): boolean {
  const { foes } = memoryOf(state, index);
  return roomAt(state, index).foes !== undefined && (foes === undefined || foes === 'fled');
}

export function isLocked(state: ManorState, index: number): boolean {
  if (index === state.house.study) return state.keys < KEYS_NEEDED;
  return roomAt(state, index).lock !== undefined && !memoryOf(state, index).unlocked;
}

export function twist({ twists }: ManorState, name: keyof Twists): number {
  return twists[name] ?? 0;
}

/** The health that an effect would really give back. */
export function healingBy(state: ManorState, { heal = 0 }: Effect): number {
  return Math.min(state.hero.maxHp - state.hero.hp, raised(heal, twist(state, 'healing')));
}

/** The relics or weapons that the player must now choose from, if any. */
export function offerHere(state: ManorState): Effect[] | undefined {
  const { picked, foes } = memoryOf(state);
  const { offer } = roomAt(state);
  const isForfeit = foes === 'slipped' && offer?.[0]?.weapon;
  if (!offer || picked || isForfeit || isGuarded(state)) return undefined;
  const unowned = offer.filter(({ weapon, relic }) =>
    relic ? !state.relics?.includes(relic) : !state.hero.weapons.some(({ id }) => id === weapon),
  );
  return unowned.length > 0 ? unowned : undefined;
}

export function cameFrom(state: ManorState): number {
  return state.route.at(-2) ?? 0;
}

/**
 * A state that one turn may assign to. Only its top level and `news` are its own:
 * anything deeper is shared with the old state, and is replaced rather than changed.
 */
export type Draft = ManorState;

export function remember(draft: Draft, change: Memory, index = draft.at): void {
  draft.memories = draft.memories.with(index, { ...memoryOf(draft, index), ...change });
}

/** The answer that the player has read on a wall for this door, if it is still locked. */
export function wordFor(state: ManorState, index: number): string | undefined {
  const { lock } = roomAt(state, index);
  const source = state.house.rooms.find(({ clue }, at) => clue && clue === lock?.answer && memoryOf(state, at).seen);
  return isLocked(state, index) ? source?.clue?.toUpperCase() : undefined;
}
