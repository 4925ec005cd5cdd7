// Erases and frees the disk space of deleted rows. On PostgreSQL the server manages its space, so this is skipped.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { isPostgres } from '../lock.js';
import { readMemo, writeMemo } from '../memos.js';
import type { Database } from '../schema.js';
import { ShortcutAdapter } from './dialect.js';
import { checkpoint, type OpenFile } from './file.js';
import { resultCode, SQLITE_BUSY, valueOf } from './handle.js';
import { wipeGaps } from './wipe.js';

const INCREMENTAL = 2;
const SHRINK_PAGES = 200;
// A backup keeps the log in use for as long as it reads.
const READER_TIMEOUT_MS = 10_000;
const RETRY_MS = 50;
const ERASURE_DUE = 'erasure-due';

// Counts the wipes in progress. Shrinking pauses for them, since it could move an unwiped page into the wiped part.
const wiping = new WeakMap<Database, number>();

/** Turns on incremental vacuum, which rewrites the file once. That also erases rows that earlier releases deleted. */
export async function makeShrinkable(db: Database): Promise<void> {
  await withFile(db, (file) => {
    if (Number(valueOf(file, 'pragma auto_vacuum')) === INCREMENTAL) return;
    file.database.exec('pragma auto_vacuum = incremental; vacuum');
    checkpoint(file);
  });
}

/** Gives free pages back to the disk, a few at a time so that clicks are answered in between. */
export async function shrink(db: Database): Promise<void> {
  const step = (file: OpenFile): boolean => {
    const free = Number(valueOf(file, 'pragma freelist_count'));
    if (free === 0 || wiping.get(db)) return false;
    file.database.exec(`pragma incremental_vacuum(${SHRINK_PAGES})`);
    // The file is cut only when the log is moved into it.
    file.database.exec('pragma wal_checkpoint(passive)');
    return Number(valueOf(file, 'pragma freelist_count')) < free;
  };
  while (await withFile(db, step)) await nextTurn();
}

/**
 * Runs `remove` in a transaction, then erases what it deleted. Erasing reads the whole file, so it is skipped if nothing
 * changed. A memo is committed with the deletion, so that the next call retries an erasure that did not finish.
 */
export async function deleteAndErase<T>(db: Database, remove: (tx: Database) => Promise<T>): Promise<T> {
  if (isPostgres(db)) return db.transaction().execute(remove);
  const [result, due] = await db.transaction().execute(async (tx) => {
    const countChanges = async (): Promise<unknown> =>
      (await sql<{ n: number }>`select total_changes() as n`.execute(tx)).rows[0]?.n;
    const before = await countChanges();
    const removed = await remove(tx);
    if ((await countChanges()) !== before) await writeMemo(tx, ERASURE_DUE, randomUUID());
    return [removed, await readMemo(tx, ERASURE_DUE)] as const;
  });
  if (!due) return result;
  await eraseDeleted(db);
  // A later deletion has written another value, which stays until that one is erased.
  await db.deleteFrom('memos').where('key', '=', ERASURE_DUE).where('value', '=', due).execute();
  return result;
}

/** Once it resolves, nothing deleted before it began is in the file or its log. */
export async function eraseDeleted(db: Database): Promise<void> {
  wiping.set(db, (wiping.get(db) ?? 0) + 1);
  try {
    let waited = 0;
    for (let next: number | undefined = 0; next !== undefined;) {
      const from: number = next;
      const outcome: number | 'busy' | undefined = await withFile(db, (file) => wipeFrom(file, from));
      if (outcome !== 'busy') next = outcome;
      else if ((waited += RETRY_MS) > READER_TIMEOUT_MS)
        throw new Error('Deleted data cannot be erased while another program is using the database');
      await (outcome === 'busy' ? sleep(RETRY_MS) : nextTurn());
    }
  } finally {
    wiping.set(db, (wiping.get(db) ?? 1) - 1);
  }
}

function wipeFrom(file: OpenFile, from: number): number | 'busy' | undefined {
  const { database } = file;
  try {
    if (!checkpoint(file)) return 'busy';
    database.exec('begin immediate');
    // Another program may have written since, and could checkpoint its pages into the file during the wipe.
    if (statSync(`${database.location()}-wal`, { throwIfNoEntry: false })?.size) return 'busy';
    return wipeGaps(file.descriptor(), Number(valueOf(file, 'pragma page_size')), from);
  } catch (error) {
    if (resultCode(error) === SQLITE_BUSY) return 'busy';
    throw error;
  } finally {
    if (database.isTransaction) database.exec('rollback');
    // Drop the page cache, or SQLite would write a cached page back with its unwiped bytes.
    database.exec('pragma shrink_memory');
  }
}

/** Runs `work` between transactions. */
export async function withFile<T>(db: Database, work: (file: OpenFile) => T): Promise<T | undefined> {
  const { adapter } = db.getExecutor();
  if (!(adapter instanceof ShortcutAdapter)) return undefined;
  return db.connection().execute(async () => work(adapter.file.verify()));
}
