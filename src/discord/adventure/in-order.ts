const latest = new Map<string, Promise<unknown>>();

/**
 * Runs `work` after all earlier work under the same key, and hands it the wait. The database already counts
 * simultaneous votes rightly; this keeps an older tally from reaching Discord after a newer one.
 */
export function inOrder(key: string, work: (earlier: Promise<unknown>) => Promise<void>): Promise<void> {
  const earlier = latest.get(key) ?? Promise.resolve();
  const running = work(earlier);
  const done: Promise<unknown> = Promise.allSettled([earlier, running]).then(
    () => latest.get(key) === done && latest.delete(key),
  );
  latest.set(key, done);
  return running;
}
