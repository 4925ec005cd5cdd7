import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';

/**
 * Starts at most `perTurn` handlers on each turn of the event loop, however many are still running. Without that, a
 * burst of clicks advances in step, and nobody is answered until all are saved. Users take turns, so that one user's
 * burst does not delay the others.
 */
export function createEventQueue(perTurn: number): <T>(userId: string, handle: () => Promise<T>) => Promise<T> {
  const queued = new Map<string, number>();
  const queue = new PQueue({ concurrency: perTurn }).on('empty', () => queued.clear());
  return (userId, handle) => {
    const ahead = queued.get(userId) ?? 0;
    queued.set(userId, ahead + 1);
    return new Promise((resolve) => {
      // A handler gives up its place in the queue after one turn, and not when it is done.
      void queue.add(() => (resolve(handle()), nextTurn()), { priority: -ahead });
    });
  };
}
