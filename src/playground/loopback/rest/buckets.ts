import type { OutgoingHttpHeaders } from 'node:http';
import type { World } from '../world.js';

const LIMITED_ROUTES: Record<string, RegExp> = {
  POST: /^\/channels\/(\d+)\/messages$/,
  PATCH: /^\/channels\/(\d+)\/messages\/\d+$/,
};

interface Admission {
  headers: OutgoingHttpHeaders;
  /** Present if the request is over the limit. */
  retryAfterSeconds?: number;
}

/** Counts a request against its channel's posts or edits. Requests with an interaction's token are on other routes. */
export function createBuckets(world: World): (method: string, path: string) => Admission | undefined {
  const windows = new Map<string, { resetAt: number; spent: number }>();

  return (method, path) => {
    const channelId = world.channelLimit && LIMITED_ROUTES[method]?.exec(path)?.[1];
    if (!world.channelLimit || !channelId) return undefined;
    const { requests, windowMs } = world.channelLimit;
    const now = Date.now();
    const key = `${method} ${channelId}`;
    const open = windows.get(key);
    const window = open && open.resetAt > now ? open : { resetAt: now + windowMs, spent: 0 };
    windows.set(key, window);
    window.spent++;
    const seconds = (window.resetAt - now) / 1000;
    const headers = {
      // As on Discord, the name is the route's, and is the same in every channel.
      'x-ratelimit-bucket': `messages-${method.toLowerCase()}`,
      'x-ratelimit-limit': requests,
      'x-ratelimit-remaining': Math.max(0, requests - window.spent),
      'x-ratelimit-reset': (window.resetAt / 1000).toFixed(3),
      'x-ratelimit-reset-after': seconds.toFixed(3),
    };
    return window.spent > requests ? { headers, retryAfterSeconds: seconds } : { headers };
  };
}
