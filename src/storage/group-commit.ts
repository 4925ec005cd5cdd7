import DataLoader from 'dataloader';
import { isPostgres } from './lock.js';
import type { Database } from './schema.js';

// Bounds how long the first in a group waits for the last.
const GROUP_SIZE = 64;

type Work = (tx: Database) => Promise<unknown>;

const batchers = new WeakMap<Database, DataLoader<Work, unknown>>();

/**
 * Runs `work` in a transaction, and resolves once that is committed. On SQLite, where a commit costs more than a move,
 * work that arrives together shares one. If a group fails, each runs again alone, so `work` must be safe to repeat.
 */
export function groupCommit<T>(db: Database, work: (tx: Database) => Promise<T>): Promise<T> {
  // Shared transactions would take their locks in any order, and could deadlock another process.
  if (isPostgres(db)) return db.transaction().execute(work);
  const batcher =
    batchers.get(db) ??
    new DataLoader((group) => commit(db, group), {
      cache: false,
      maxBatchSize: GROUP_SIZE,
      batchScheduleFn: setImmediate,
    });
  batchers.set(db, batcher);
  return batcher.load(work) as Promise<T>;
}

/** Gives the result or the error of each piece of work, in order. */
async function commit(db: Database, group: readonly Work[]): Promise<unknown[]> {
  try {
    const results: unknown[] = [];
    await db.transaction().execute(async (tx) => {
      for (const work of group) results.push(await work(tx));
    });
    return results;
  } catch (error) {
    if (group.length > 1) return (await Promise.all(group.map((work) => commit(db, [work])))).flat();
    return [error instanceof Error ? error : new Error('The transaction failed.', { cause: error })];
  }
}
