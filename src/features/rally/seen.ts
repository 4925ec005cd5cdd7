import { LRUCache } from 'lru-cache';
import type { Session } from '../../storage/sessions.js';

/** What a rally's channel has lately seen. */
interface Seen {
  /** The right plain calls of the last few seconds. */
  counted: { value: unknown; at: number }[];
  /** The turn on which a call was written but did not count. Whoever counts on from it is not to blame. */
  uncountedTurn?: number;
}

// By session. A channel's messages all reach the same process.
const seenIn = new LRUCache<string, Seen>({ max: 10_000 });

export function recentlySeen({ id }: Session): Seen {
  const seen = seenIn.get(id) ?? { counted: [] };
  seenIn.set(id, seen);
  return seen;
}
