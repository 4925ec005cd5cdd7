import { LRUCache } from 'lru-cache';
import type { Say } from '../locales/index.js';

const WINDOW_MS = 10_000;

/** What a picture, a file or a far prime counts for; anything else is 1. */
export const HEAVY_COST = 5;

export interface Limited {
  /** The limit, and how long until the window closes. */
  actions: number;
  seconds: number;
  /** The first refusal of its window. */
  isFirst: boolean;
}

/** Counts an action, and gives a refusal if the user has no actions left. */
export type RateLimit = (userId: string, cost: number) => Limited | undefined;

/** Allows each user `actions` in a window of ten seconds; 0 allows anything. */
export function createRateLimit(actions: number, now: () => number): RateLimit {
  const windows = new LRUCache<string, { closesAt: number; spent: number; refusals: number }>({ max: 10_000 });

  return (userId, cost) => {
    if (actions === 0) return undefined;
    const time = now();
    const open = windows.get(userId);
    // The second test is for a clock that was set back.
    const isOpen = open && open.closesAt > time && open.closesAt <= time + WINDOW_MS;
    const window = isOpen ? open : { closesAt: time + WINDOW_MS, spent: 0, refusals: 0 };
    windows.set(userId, window);
    if (window.spent < actions) {
      window.spent += cost;
      return undefined;
    }
    const seconds = Math.ceil((window.closesAt - time) / 1000);
    return { actions, seconds, isFirst: window.refusals++ === 0 };
  };
}

export function explainLimit({ actions, seconds }: Limited, say: Say): string {
  return `${say('slow-down', { actions, seconds })}\n-# ${say('slow-down-heavy', { cost: HEAVY_COST })}`;
}
