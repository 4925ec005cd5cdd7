/** Runs `work` now, or on a later turn of the event loop, in the order asked. */
export type Pace = <T>(work: () => Promise<T>) => Promise<T>;

/**
 * Starts at most `perTurn` pieces of work on each turn of the event loop, however many are still running.
 * Unpaced, a burst of clicks advances in step: nobody is answered until all are saved, and the garbage of all is kept.
 */
export function createPace(perTurn: number): Pace {
  const waiting: (() => void)[] = [];
  let started = 0;

  function nextTurn(): void {
    const batch = waiting.splice(0, perTurn);
    started = batch.length;
    for (const start of batch) start();
    if (started > 0) setImmediate(nextTurn);
  }

  return (work) => {
    if (started === perTurn) return new Promise<void>((start) => waiting.push(start)).then(work);
    if (started++ === 0) setImmediate(nextTurn);
    return work();
  };
}
