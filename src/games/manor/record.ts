// What the Manor's scenes tell the features that are built on it: the map, the daily and the guest book.
import type { Chart } from '../../engine/chart.js';
import type { Scene } from '../../engine/game.js';
import type { RelicId } from './content/relics.js';
import type { GuestId } from './content/types.js';

export interface ManorRecord {
  /** A page of the guest book lies here. The card fills in who is on it, so that no save names them. */
  guestBook?: GuestBookPage;
  /** The id of a master who appears in this scene for the first time. A raid's record has the same for its boss. */
  portrait?: string;
  /** The numbers of the text's lines that a crowded card may leave out, the least missed first. */
  asides?: number[];
  /** Shorter labels for a crowded card, by move id. */
  brief?: Record<string, string>;
  /** A crowded card may put its panels behind a button, all but the first. */
  isReference?: boolean;
  /** The rest are in the last scene only. `chart` is the whole house, and `trail` is the run in emoji. */
  chart?: Chart;
  trail?: string;
  /** Where the score came from, in markdown. */
  sheet?: string;
  decisions?: Decisions;
  fate?: Fate;
  /** For the player's own page of the guest book. It holds no name, and a game that ended before it was drawn has none. */
  page?: { guest?: GuestId; relics: RelicId[]; quote?: { text: string; room: string } };
  /** The night that a win has earned. */
  next?: { level: number; label: string };
}

/** For each turning point that a player of a shared house came to, what they did there. */
export type Decisions = Record<string, string>;

/** A death in the game's own words, never in any that a player typed. */
export interface Fate {
  cause: string;
  room: string;
  progress: string;
}

export interface Fallen {
  /** Markdown that shows their name as text. */
  name: string;
  fate: Fate;
}

export interface GuestBookPage {
  /** How many the game has shown before. */
  page: number;
  /** The same throughout a game, so that a card which is drawn again reads the same. */
  pick: number;
}

export function manorRecord({ record = {} }: Scene): ManorRecord {
  return record as ManorRecord;
}
