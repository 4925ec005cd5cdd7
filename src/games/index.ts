import type { Kind } from '../engine/game.js';
import { inkKind } from './ink/kind.js';
import { manorKind } from './manor/kind.js';
import { raidKind } from './raid/kind.js';
import { rallyKind } from './rally/kind.js';

/** Every kind of game. Editions store these names, so one is never renamed. */
export const KINDS = {
  ink: inkKind,
  manor: manorKind,
  raid: raidKind,
  rally: rallyKind,
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** One fixed version of a game. A session keeps the edition it began with. */
export interface Edition {
  /** SHA-256 of `kind`, `trusted`, `content` and the pictures. */
  hash: string;
  kind: KindName;
  /** Shipped in the package, so it may run in the bot's own process. */
  trusted: boolean;
  /** What its kind loads: a compiled story, INCLUDEs and all, or a Manor's house. */
  content: string | Uint8Array;
  /** To be stored with it. One that is loaded from the database leaves them there. */
  pictures?: Picture[];
}

/** A WebP, under the name that a scene gives it. */
export interface Picture {
  name: string;
  bytes: Uint8Array;
}
