import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packagePath } from '../paths.js';
import type * as jobs from './jobs.js';

type Jobs = typeof jobs;
type JobName = keyof Jobs;

/** Slow work, off the main thread. */
export interface Workers {
  /** Gives `'busy'` at once if the job's queue is full. */
  run<Name extends JobName>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>> | 'busy'>;
  close(): Promise<void>;
}

// Separate threads, so that a picture never waits behind a far prime or a big file.
const LANES: Record<JobName, 'pictures' | 'numbers'> = {
  chart: 'pictures',
  table: 'pictures',
  primes: 'numbers',
  countText: 'numbers',
  tableCsv: 'numbers',
};
const QUEUE_LENGTH = 8;
const IDLE_MS = 60_000;

export function createWorkers(): Workers {
  const lanes = new Map<string, { pool: Piscina; pending: number }>();
  return {
    async run(name, input) {
      const lane = lanes.get(LANES[name]) ?? { pool: startPool(), pending: 0 };
      lanes.set(LANES[name], lane);
      if (lane.pending > QUEUE_LENGTH) return 'busy';
      lane.pending++;
      return lane.pool.run(input, { name }).finally(() => lane.pending--);
    },
    async close() {
      await Promise.all([...lanes.values()].map(({ pool }) => pool.destroy()));
    },
  };
}

function startPool(): Piscina {
  return new Piscina({
    filename: pathToFileURL(packagePath('dist', 'src', 'workers', 'jobs.js')).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    // Waiting on an atomic never yields to the event loop, where the canvas frees its native memory.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}
