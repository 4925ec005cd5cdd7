import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import { inOrder } from '../queue.js';

/**
 * Starts at most `perTurn` handlers on each turn of the event loop, however many are still running. Without that, a
 * burst of clicks advances in step, and nobody is answered until all are saved. Only one of them is from any one
 * source, a user or a channel, so that its events keep their order and its burst does not delay the others.
 */
export function createEventQueue(perTurn: number): <T>(sourceId: string, handle: () => Promise<T>) => Promise<T> {
  const queue = new PQueue({ concurrency: perTurn });
  return (sourceId, handle) =>
    new Promise((resolve) => {
      // A handler gives up its place in both queues after one turn, and not when it is done.
      void inOrder(`event ${sourceId}`, () => queue.add(() => (resolve(handle()), nextTurn())));
    });
}
