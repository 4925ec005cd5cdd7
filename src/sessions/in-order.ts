const latest = new Map<string, Promise<unknown>>();

/** Runs `work` after all earlier work under the same key in this process. */
export function inOrder<T>(key: string, work: () => Promise<T>): Promise<T> {
  const running = latest.get(key)?.then(work) ?? work();
  const forget = (): boolean => latest.get(key) === done && latest.delete(key);
  const done: Promise<unknown> = running.then(forget, forget);
  latest.set(key, done);
  return running;
}
