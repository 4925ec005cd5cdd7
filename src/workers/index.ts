import { pathToFileURL } from 'node:url';
import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import { packagePath } from '../paths.js';
import type * as jobs from './jobs.js';

type Jobs = typeof jobs;
type JobName = keyof Jobs;

type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
type Output<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** Slow work, off the main thread. A user has one job at a time, so their others wait behind everyone else's. */
export interface Workers {
  /** Gives `'busy'` if the user's queue is full, or the job's. */
  run<Name extends JobName>(name: Name, input: Input<Name>, userId: string): Promise<Output<Name> | 'busy'>;
  /** As `run`, for a job that is handed to its thread in pieces. */
  runInPieces<Name extends JobName, T>(
    name: Name,
    userId: string,
    work: (run: (input: Input<Name>) => Promise<Output<Name>>) => Promise<T>,
  ): Promise<T | 'busy'>;
  close(): Promise<void>;
}

// Separate threads, so that a picture never waits behind a large prime or file. Those jobs can take seconds, so they
// have two threads, of which one user can hold only one.
const THREADS = { pictures: 1, numbers: 2 };
const LANES: Record<JobName, keyof typeof THREADS> = {
  chart: 'pictures',
  page: 'pictures',
  table: 'pictures',
  shrink: 'pictures',
  unzip: 'pictures',
  primes: 'numbers',
  countText: 'numbers',
  tableCsv: 'numbers',
  exportRows: 'numbers',
};
const QUEUE_LENGTH = 8;
const IDLE_MS = 60_000;

export function createWorkers(): Workers {
  const lanes = new Map<string, { pool: Tinypool; pending: number }>();
  const users = new Map<string, PQueue>();

  async function inLane<T>(name: JobName, work: (pool: Tinypool) => Promise<T>): Promise<T | 'busy'> {
    const threads = THREADS[LANES[name]];
    const lane = lanes.get(LANES[name]) ?? { pool: startPool(threads), pending: 0 };
    lanes.set(LANES[name], lane);
    if (lane.pending >= threads + QUEUE_LENGTH) return 'busy';
    lane.pending++;
    return work(lane.pool).finally(() => lane.pending--);
  }

  const runInPieces: Workers['runInPieces'] = async (name, userId, work) => {
    const queue = users.get(userId) ?? new PQueue({ concurrency: 1 }).once('idle', () => users.delete(userId));
    users.set(userId, queue);
    if (queue.size >= QUEUE_LENGTH) return 'busy';
    return queue.add(() => inLane(name, (pool) => work((input) => pool.run(input, { name }))));
  };

  return {
    run: (name, input, userId) => runInPieces(name, userId, (run) => run(input)),
    runInPieces,
    async close() {
      await Promise.all([...lanes.values()].map(({ pool }) => pool.destroy()));
    },
  };
}

function startPool(maxThreads: number): Tinypool {
  return new Tinypool({
    filename: pathToFileURL(packagePath('dist', 'src', 'workers', 'jobs.js')).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    // Waiting on an atomic never yields to the event loop, where the canvas frees its native memory.
    useAtomics: false,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}
