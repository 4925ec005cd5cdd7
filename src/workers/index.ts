import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packagePath } from '../files/paths.js';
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

const QUEUE_LENGTH = 16;
const IDLE_MS = 60_000;

export function createWorkers(queueLength: number = QUEUE_LENGTH): Workers {
  let pool: Piscina | undefined;
  let pending = 0;
  return {
    async run(name, input) {
      if (pending > queueLength) return 'busy';
      pool ??= new Piscina({
        filename: pathToFileURL(packagePath('dist', 'src', 'workers', 'jobs.js')).href,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: IDLE_MS,
        recordTiming: false,
      });
      pending++;
      return pool.run(input, { name }).finally(() => pending--);
    },
    close: async () => pool?.destroy(),
  };
}
