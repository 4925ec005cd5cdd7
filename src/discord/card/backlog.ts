// A channel takes only a few posts and edits at a time, and discord.js makes the rest wait without saying how many do.
import { RESTEvents, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';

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
}

const MESSAGES = /^\/channels\/(\d+)\/messages(?:\/\d+)?$/;
const UNUSED: Bucket = { limit: Infinity, remaining: Infinity, resetAt: 0, windowMs: 0, busyUntil: 0, pending: 0 };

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

/** Counts a post or an edit against its channel until Discord has answered it. */
export async function spend<T>(where: InChannel, method: Method, request: Promise<T>): Promise<T> {
  const bucket = bucketOf(where, method);
  bucket.pending++;
  return request.finally(() => bucket.pending--);
}

/** How many ms the channel's limit would hold back one more post or edit. */
export function waitFor(where: InChannel, method: Method): number {
  const { limit, remaining, resetAt, windowMs, pending } = bucketOf(where, method);
  const untilReset = resetAt - performance.now();
  const excess = pending - (untilReset > 0 ? remaining : limit);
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
