import { Stopped } from './child.js';
import { createRunner, type Runner, type RunnerLimits } from './runner.js';

/** A larger story waits for the child that holds it, which is quicker than loading it in another. */
const QUICK_TO_LOAD_MB = 8;

export interface PoolLimits extends RunnerLimits {
  children: number;
  /** How many turns of one story may wait in one place, and for how long. */
  queueLength: number;
  queueMs: number;
}

/** The place that wants a child process, and the story to play in it. */
interface RunnerRequest {
  place: string;
  hash: string;
  mb: number;
}

interface Pool {
  run<Result>(request: RunnerRequest, work: (runner: Runner) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

interface Waiter extends RunnerRequest {
  settle(outcome: Runner | Stopped): void;
}

/**
 * Lends child processes to places, round robin. A story may hold one at a time, and a place half of them. Suspect
 * places, where a story overran lately, share one half between them, which leaves the other half to everyone else.
 */
export function createPool(limits: PoolLimits, isSuspect: (place: string) => boolean): Pool {
  const runners = Array.from({ length: limits.children }, () => createRunner(limits));
  const share = Math.ceil(limits.children / 2);
  const lent = new Map<Runner, RunnerRequest>();
  // The place that has waited longest since it was served comes first.
  const queues = new Map<string, Set<Waiter>>();
  let closed = false;

  function hasShareLeft(place: string): boolean {
    const sharesLimit = (other: RunnerRequest): boolean =>
      other.place === place || (isSuspect(place) && isSuspect(other.place));
    return [...lent.values()].filter(sharesLimit).length < share;
  }

  function runnerFor({ hash, mb }: RunnerRequest): Runner | undefined {
    for (const other of lent.values()) if (other.hash === hash) return undefined;
    const idle = runners.filter((runner) => !lent.has(runner));
    const holder = idle.find((runner) => runner.holds(hash));
    if (holder || (mb > QUICK_TO_LOAD_MB && runners.some((runner) => runner.holds(hash)))) return holder;
    idle.sort((a, b) => b.roomMb() - a.roomMb());
    return idle.find((runner) => runner.isStarted() && runner.roomMb() >= mb) ?? idle[0];
  }

  function serve(): void {
    // A place that is served goes to the back, where this loop meets it again.
    for (const [place, queue] of queues) {
      if (lent.size === runners.length) return;
      for (const waiter of hasShareLeft(place) ? queue : []) {
        const runner = runnerFor(waiter);
        if (!runner) continue;
        lent.set(runner, waiter);
        queues.delete(place);
        queues.set(place, queue);
        waiter.settle(runner);
        break;
      }
    }
  }

  function borrow(request: RunnerRequest): Promise<Runner> {
    if (closed) throw new Stopped('closed');
    const queue = queues.get(request.place) ?? new Set();
    if ([...queue].filter(({ hash }) => hash === request.hash).length >= limits.queueLength) throw new Stopped('busy');
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        ...request,
        settle(outcome) {
          clearTimeout(timer);
          queue.delete(waiter);
          if (queue.size === 0) queues.delete(request.place);
          if (outcome instanceof Stopped) reject(outcome);
          else resolve(outcome);
        },
      };
      const timer = setTimeout(() => waiter.settle(new Stopped('busy')), limits.queueMs);
      queues.set(request.place, queue.add(waiter));
      serve();
    });
  }

  return {
    async run(request, work) {
      const runner = await borrow(request);
      try {
        return await work(runner);
      } finally {
        lent.delete(runner);
        serve();
      }
    },
    async close() {
      closed = true;
      for (const queue of queues.values()) for (const waiter of queue) waiter.settle(new Stopped('closed'));
      await Promise.all(runners.map((runner) => runner.close()));
    },
  };
}
