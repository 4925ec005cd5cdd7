import type { Kind, Reader } from '../engine/game.js';
import { inkKind } from './ink/kind.js';
import { manorKind } from './manor/kind.js';
import { parserKind } from './parser/kind.js';
import { raidKind } from './raid/kind.js';
import { rallyKind } from './rally/kind.js';

/** Every kind of game. Editions store these names, so one is never renamed. */
export const KINDS = {
  ink: inkKind,
  parser: parserKind,
  manor: manorKind,
  raid: raidKind,
  rally: rallyKind,
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** The reader of a kind whose games come from files. */
export function readerOf(kind: KindName): Reader {
  const { read }: Kind = KINDS[kind];
  if (!read) throw new Error(`The kind "${kind}" reads no files.`);
  return read;
}

/** The kinds that read files. If a zip holds stories of several kinds, the first wins. */
export const READERS: (Reader & { kind: KindName })[] = Object.entries<Kind>(KINDS).flatMap(([kind, { read }]) =>
  read ? { ...read, kind: kind as KindName } : [],
);

/** One fixed version of a game. A session keeps the edition it began with. */
export interface Edition {
  /** SHA-256 of `kind`, `trusted`, `content` and the pictures. */
  hash: string;
  kind: KindName;
  /** Shipped in the package, so it may run in the bot's own process. */
  trusted: boolean;
  /** What its kind loads: a compiled story, INCLUDEs and all, or a Manor's house. */
  content: string | Uint8Array;
  /** Saved with the edition. An edition that is loaded from the database does not carry them. */
  pictures?: Picture[];
}

/** A WebP, under the name that a scene gives it. */
export interface Picture {
  name: string;
  bytes: Uint8Array;
}
