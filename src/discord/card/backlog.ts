// A channel takes only a few posts and edits at a time, and discord.js makes the rest wait without saying how many do.
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTEvents, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { inOrder } from '../../queue.js';

/** The channel that something happened in. */
export interface InChannel {
  client: Client;
  channelId: string | null;
}

type Method = 'POST' | 'PATCH';

/** What Discord's headers last said of a channel's posts or edits, and our requests that it has yet to answer. */
interface Bucket {
  limit: number;
  remaining: number;
  resetAt: number;
  windowMs: number;
  /** The end of the window after the last one that was used up. */
  busyUntil: number;
  pending: number;
  /** Not given to discord.js yet. */
  held: number;
}

const MESSAGES = /^\/channels\/(\d+)\/messages(?:\/\d+)?$/;
const UNUSED: Bucket = {
  limit: Infinity,
  remaining: Infinity,
  resetAt: 0,
  windowMs: 0,
  busyUntil: 0,
  pending: 0,
  held: 0,
};

const byClient = new WeakMap<Client, LRUCache<string, Bucket>>();

/** Follows the rate-limit headers of the client's posts and edits. */
export function watchBacklog(client: Client): void {
  byClient.set(client, new LRUCache({ max: 10_000 }));
  client.rest.on(RESTEvents.Response, ({ method, path }, { headers }) => {
    const channelId = MESSAGES.exec(path)?.[1];
    if (!channelId || (method !== 'POST' && method !== 'PATCH') || !headers.has('x-ratelimit-limit')) return;
    const bucket = bucketOf({ client, channelId }, method);
    const resetMs = Number(headers.get('x-ratelimit-reset-after')) * 1000;
    bucket.limit = Number(headers.get('x-ratelimit-limit'));
    bucket.remaining = Number(headers.get('x-ratelimit-remaining'));
    bucket.resetAt = performance.now() + resetMs;
    bucket.windowMs = Math.max(bucket.windowMs, resetMs);
    if (bucket.remaining === 0) bucket.busyUntil = bucket.resetAt + bucket.windowMs;
  });
}

/**
 * Sends a post or an edit once its channel has room, and counts it until Discord has answered. discord.js would queue
 * it too, but in order and with its content fixed. One that `goesFirst` joins that queue at once, ahead of those held here.
 */
export async function spend<T>(
  where: InChannel,
  method: Method,
  send: () => Promise<T>,
  { goesFirst = false } = {},
): Promise<T> {
  const bucket = bucketOf(where, method);
  if (goesFirst || waitFor(where, method) === 0) bucket.pending++;
  else {
    bucket.held++;
    await inOrder(`${method} ${where.channelId}`, async () => {
      for (let ms; (ms = waitBehind(bucket, bucket.pending)) > 0;) await sleep(ms);
      bucket.held--;
      bucket.pending++;
    });
  }
  try {
    return await send();
  } finally {
    bucket.pending--;
  }
}

/** How many ms the channel's limit would hold back one more post or edit. */
export function waitFor(where: InChannel, method: Method): number {
  const bucket = bucketOf(where, method);
  return waitBehind(bucket, bucket.pending + bucket.held);
}

function waitBehind({ limit, remaining, resetAt, windowMs }: Bucket, ahead: number): number {
  const untilReset = resetAt - performance.now();
  const excess = ahead - (untilReset > 0 ? remaining : limit);
  return excess < 0 ? 0 : (untilReset > 0 ? untilReset : windowMs) + Math.floor(excess / limit) * windowMs;
}

/** It stays so until a whole window has had room to spare, or each new window would be spent as if all were quiet. */
export function isBackedUp(where: InChannel): boolean {
  return (['POST', 'PATCH'] as const).some(
    (method) => waitFor(where, method) > 0 || bucketOf(where, method).busyUntil > performance.now(),
  );
}

function bucketOf({ client, channelId }: InChannel, method: Method): Bucket {
  const buckets = byClient.get(client);
  const key = `${method} ${channelId}`;
  const bucket = buckets?.get(key) ?? { ...UNUSED };
  buckets?.set(key, bucket);
  return bucket;
}
