import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import { inOrder } from '../queue.js';

/**
 * Starts at most `perTurn` handlers on each turn of the event loop, however many are still running. Without that, a
 * burst of clicks advances in step, and nobody is answered until all are saved. Only one of them is any one user's, so
 * that their burst does not delay the others.
 */
export function createEventQueue(perTurn: number): <T>(userId: string, handle: () => Promise<T>) => Promise<T> {
  const queue = new PQueue({ concurrency: perTurn });
  return (userId, handle) =>
    new Promise((resolve) => {
      // A handler gives up its place in both queues after one turn, and not when it is done.
      void inOrder(`event ${userId}`, () => queue.add(() => (resolve(handle()), nextTurn())));
    });
}
