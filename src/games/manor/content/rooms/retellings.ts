import { GREAT_LAIR_RETELLINGS } from './retellings-great-lairs.js';
import { QUIET_RETELLINGS } from './retellings-quiet.js';
import { SMALL_LAIR_RETELLINGS } from './retellings-small-lairs.js';

/**
 * Ways to describe each room, by its id. Every `first` brings on the character and props that the room's deeds need.
 * A `beaten` is shown on later visits too, so it describes what is left, not the last blow.
 */
export const RETELLINGS: Record<string, { first: string[]; beaten?: string[] }> = {
  ...QUIET_RETELLINGS,
  ...SMALL_LAIR_RETELLINGS,
  ...GREAT_LAIR_RETELLINGS,
};
