import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresAdapter, sql } from 'kysely';
import type { Database } from './schema.js';

// PostgreSQL's advisory locks. SQLite needs neither: it serves one process, and one transaction at a time.

const RETRY_MS = 100;
const DELETION = 'deletion';

/** Runs `work` while no other process on this database runs work of the same name. */
export function oneProcessAtATime<T>(db: Database, name: string, work: () => Promise<T>): Promise<T> {
  if (!isPostgres(db)) return work();
  const key = keyOf(name);
  return db.connection().execute(async (connection) => {
    // Asking again and again, because a statement that waits would be timed out.
    const attempt = sql<{ won: boolean }>`select pg_try_advisory_lock(${key}) as won`;
    while (!(await attempt.execute(connection)).rows[0]?.won) await sleep(RETRY_MS);
    try {
      return await work();
    } finally {
      // If the connection is lost, so is the lock.
      await sql`select pg_advisory_unlock(${key})`.execute(connection).catch(() => undefined);
    }
  });
}

/** Makes transactions that give the same name take turns, so that what one reads is still true when it writes. */
export async function lockUntilCommit(tx: Database, name: string): Promise<void> {
  if (isPostgres(tx)) await sql`select pg_advisory_xact_lock(${keyOf(name)})`.execute(tx);
}

/**
 * For a transaction that copies people from one table to another: no deletion of a user runs beside it, so those
 * whom it reads are still there when it commits. Take it before any other lock.
 */
export async function holdOffDeletions(tx: Database): Promise<void> {
  if (isPostgres(tx)) await sql`select pg_advisory_xact_lock_shared(${keyOf(DELETION)})`.execute(tx);
}

/** The other side of `holdOffDeletions`. */
export function lockForDeletion(tx: Database): Promise<void> {
  return lockUntilCommit(tx, DELETION);
}

/** Whether other processes may use the database at the same time. */
export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

function keyOf(name: string): bigint {
  return createHash('sha256').update(`parlor ${name}`).digest().readBigInt64BE();
}
