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

/** Who wants a child, and for which story. */
export interface Ticket {
  place: string;
  hash: string;
  mb: number;
}

export interface Pool {
  run<Result>(ticket: Ticket, work: (runner: Runner) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

interface Waiter extends Ticket {
  settle(outcome: Runner | Stopped): void;
}

/**
 * Lends children to places in turn. A story holds one at most, and a place half of them. So do all suspect places
 * together, which leaves the other half to everyone else.
 */
export function createPool(limits: PoolLimits, isSuspect: (place: string) => boolean): Pool {
  const runners = Array.from({ length: limits.children }, () => createRunner(limits));
  const share = Math.ceil(limits.children / 2);
  const lent = new Map<Runner, Ticket>();
  // The place that has waited longest since it was served comes first.
  const queues = new Map<string, Set<Waiter>>();
  let closed = false;

  function hasShareLeft(place: string): boolean {
    const isRival = (other: Ticket): boolean => other.place === place || (isSuspect(place) && isSuspect(other.place));
    return [...lent.values()].filter(isRival).length < share;
  }

  function runnerFor({ hash, mb }: Ticket): Runner | undefined {
    for (const other of lent.values()) if (other.hash === hash) return undefined;
    const idle = runners.filter((runner) => !lent.has(runner));
    const home = idle.find((runner) => runner.holds(hash));
    if (home || (mb > QUICK_TO_LOAD_MB && runners.some((runner) => runner.holds(hash)))) return home;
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

  function borrow(ticket: Ticket): Promise<Runner> {
    if (closed) throw new Stopped('closed');
    const queue = queues.get(ticket.place) ?? new Set();
    if ([...queue].filter(({ hash }) => hash === ticket.hash).length >= limits.queueLength) throw new Stopped('busy');
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        ...ticket,
        settle(outcome) {
          clearTimeout(timer);
          queue.delete(waiter);
          if (queue.size === 0) queues.delete(ticket.place);
          if (outcome instanceof Stopped) reject(outcome);
          else resolve(outcome);
        },
      };
      const timer = setTimeout(() => waiter.settle(new Stopped('busy')), limits.queueMs);
      queues.set(ticket.place, queue.add(waiter));
      serve();
    });
  }

  return {
    async run(ticket, work) {
      const runner = await borrow(ticket);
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
