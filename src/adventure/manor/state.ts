import type { Enemy, EnemyId, Fight, Hero, Item, ItemId, Weapon, WeaponId } from '../combat/index.js';
import type { Dice } from '../dice.js';
import type { Changes, Conditions } from './content.js';
import type { EndingId } from './endings.js';
import type { KeepsakeId } from './keepsakes.js';

export const SAVE_VERSION = 1;
export const KEYS_NEEDED = 3;

/** A reward once the seed has made its choices. */
export interface Effect extends Changes {
  weapon?: WeaponId;
  item?: ItemId;
  keepsake?: KeepsakeId;
}

/** A deed's numbers. Its prose is looked up by id. */
export interface Terms extends Conditions {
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
  deeds: Terms[];
  foes?: EnemyId[];
  spoils?: Effect;
  /** On its only door. */
  lock?: Lock;
  key?: true;
  /** The word lock's answer, written on the wall. */
  clue?: string;
}

/** Never changes during a game. Room 0 is the dark room. */
export interface House {
  rooms: Room[];
  study: number;
  /** Copies of the stats, so that tuning cannot change a running game. */
  enemies: Partial<Record<EnemyId, Enemy>>;
  weapons: Partial<Record<WeaponId, Weapon>>;
  items: Partial<Record<ItemId, Item>>;
}

/** What has happened in one room. */
export interface Memory {
  seen?: true;
  foes?: 'fled' | 'beaten' | 'calmed';
  unlocked?: true;
  wrongAnswers?: number;
  /** Each deed tried, in order, and whether it worked. */
  deeds?: Record<string, boolean>;
}

export type Account = 'rooms' | 'foes' | 'locks' | 'keys' | 'deeds' | 'ending' | 'health' | 'coins';

export type Mode =
  | { is: 'naming' | 'room' | 'pack' }
  | { is: 'lock'; room: number }
  | { is: 'fight'; fight: Fight }
  | { is: 'over'; ending: EndingId };

export interface ManorState {
  version: number;
  house: House;
  dice: Dice;
  /** Shielded. */
  name: string;
  mode: Mode;
  /** During a fight, the fight holds the current hero. */
  hero: Hero;
  coins: number;
  keys: number;
  keepsakes: KeepsakeId[];
  word?: string;
  surveyed?: true;
  at: number;
  /** The latest rooms walked, ending with `at`. */
  route: number[];
  /** One for each room. */
  memories: Memory[];
  tally: Partial<Record<Account, number>>;
  /** The paragraphs that the last move produced. */
  news: string[];
}

/** For look-ups that only a bug or a damaged save can fail. */
export function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The Manor has no ${what}.`);
  return value;
}

export function roomAt(state: ManorState, index = state.at): Room {
  return must(state.house.rooms[index], `room ${index}`);
}

export function memoryOf(state: ManorState, index = state.at): Memory {
  return must(state.memories[index], `room ${index}`);
}

export function isGuarded(state: ManorState, index = state.at): boolean {
  const { foes } = memoryOf(state, index);
  return roomAt(state, index).foes !== undefined && foes !== 'beaten' && foes !== 'calmed';
}

export function isLocked(state: ManorState, index: number): boolean {
  if (index === state.house.study) return state.keys < KEYS_NEEDED;
  return roomAt(state, index).lock !== undefined && !memoryOf(state, index).unlocked;
}

export function foesHere(state: ManorState): Enemy[] {
  return (roomAt(state).foes ?? []).map((id) => must(state.house.enemies[id], `enemy ${id}`));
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
