// What passes between Parlor and the code that runs inside QuickJS. All of it is JSON.
import type { Dice } from '../../../engine/dice.js';

/** What a stopped machine waits for. A game that has quit waits for `nothing`. */
export type Wants = 'line' | 'key' | 'save' | 'restore' | 'nothing';

/** A stopped machine. */
export interface Snapshot {
  wants: Wants;
  /** Its memory and stack: a Quetzal file, in hexadecimal. */
  quetzal: string;
  /** What Quetzal leaves out. Only the guest reads it. */
  rest: unknown;
  /** The window above the text, which holds the status line, a menu or a quotation. */
  upper: string[];
  /** The longest line that it takes. */
  maxLength: number;
  dice: Dice;
}

export type Request =
  | { dice: Dice }
  /** `entry` is a line, a key's Glk code or a Quetzal file, as the machine wants. At a save or restore, none declines. */
  | { snapshot: Snapshot; entry?: string | number | undefined };

export interface Run {
  text: string;
  isBold: boolean;
  isItalic: boolean;
  isFixed: boolean;
}

/** The status line of a version 3 game, which the interpreter draws. A game that keeps time has hours and minutes. */
export interface Status {
  room: string;
  score: number;
  moves: number;
  isTime: boolean;
}

export interface Turn {
  snapshot: Snapshot;
  runs: Run[];
  status?: Status | undefined;
  /** The Quetzal file that the game wrote. */
  saved?: string | undefined;
  hasRestarted: boolean;
}

/** The message of the error that stops a game which prints more than this in one turn. */
export const FLOOD = 'flood';
export const MOST_CHARACTERS = 40_000;
