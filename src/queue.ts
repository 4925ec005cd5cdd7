import PQueue from 'p-queue';

const queues = new Map<string, PQueue>();

/**
 * Runs `work` after all earlier work under the same key in this process. A key begins with what it is for, as in
 * `session 7`, because work that queues under the key that it is running under would wait for ever.
 */
export function inOrder<T>(key: string, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(key) ?? new PQueue({ concurrency: 1 }).once('idle', () => queues.delete(key));
  queues.set(key, queue);
  return queue.add(work);
}

/** Counts work that is already running as queued under the key, so that `afterEarlier` waits for it. */
export function track<T>(key: string, running: Promise<T>): Promise<T> {
  const settled = Promise.allSettled([running]);
  void inOrder(key, () => settled);
  return running;
}

/** Waits for the work that is queued under the key now, and not for any that comes later. */
export async function afterEarlier(key: string): Promise<void> {
  if (queues.has(key)) await inOrder(key, async () => undefined);
}
