import { LRUCache } from 'lru-cache';
import type { Say } from '../locales/index.js';

const WINDOW_MS = 10_000;
// Longer than an action takes, and too short for a person to notice.
const GAP_MS = 10;
// It comes out of Discord's three seconds.
const LONGEST_WAIT_MS = 400;

/** What a picture, a file or a far prime counts for; anything else is 1. */
export const HEAVY_COST = 5;

export interface Refusal {
  /** The limit, and how long until the window closes. */
  actions: number;
  seconds: number;
  /** The first refusal of its window. */
  isFirst: boolean;
}

/** Counts an action, and gives a refusal if the user has no actions left. */
export type RateLimit = (userId: string, cost: number) => Refusal | undefined;

/** Allows each user `actions` in a window of ten seconds; 0 allows anything. */
export function createRateLimit(actions: number, now: () => number): RateLimit {
  // In the order that they opened, so the expired ones are at the front.
  const windows = new Map<string, { closesAt: number; spent: number; refusals: number }>();

  return (userId, cost) => {
    if (actions === 0) return undefined;
    const time = now();
    for (const [id, { closesAt }] of windows) {
      // The second test is for a clock that was set back.
      if (closesAt > time && closesAt <= time + WINDOW_MS) break;
      windows.delete(id);
    }

    const window = windows.get(userId) ?? { closesAt: time + WINDOW_MS, spent: 0, refusals: 0 };
    windows.set(userId, window);
    if (window.spent < actions) {
      window.spent += cost;
      return undefined;
    }
    const seconds = Math.ceil((window.closesAt - time) / 1000);
    return { actions, seconds, isFirst: window.refusals++ === 0 };
  };
}

/** Gives how long a user's action should wait, so that others are answered in the gaps of their burst. */
export function createSpacing(now: () => number): (userId: string) => number {
  const freeAt = new LRUCache<string, number>({ max: 1000 });
  return (userId) => {
    const time = now();
    const wait = Math.min(Math.max(0, (freeAt.get(userId) ?? time) - time), LONGEST_WAIT_MS);
    freeAt.set(userId, time + wait + GAP_MS);
    return wait;
  };
}

export function explainLimit({ actions, seconds }: Refusal, say: Say): string {
  return `${say('slow-down', { actions, seconds })}\n-# ${say('slow-down-heavy', { cost: HEAVY_COST })}`;
}
