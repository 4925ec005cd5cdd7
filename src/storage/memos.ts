import { createHmac, randomBytes } from 'node:crypto';
import { findRow, insertIfNew, upsertRow } from './rows.js';
import type { Database } from './schema.js';

export async function readMemo(db: Database, key: string): Promise<string | undefined> {
  return (await findRow(db, 'memos', { key }))?.value;
}

export async function writeMemo(db: Database, key: string, value: string): Promise<void> {
  await upsertRow(db, 'memos', { key }, { value });
}

/** A random value that is made on first use, and is then the same in every process. */
export async function readSecret(db: Database): Promise<string> {
  const known = await readMemo(db, 'secret');
  if (known) return known;
  await insertIfNew(db, 'memos', { key: 'secret', value: randomBytes(32).toString('hex') });
  return readSecret(db);
}

/** Stands for `text` without holding it, and cannot be worked out without the database. */
export async function keyedHash(db: Database, text: string): Promise<string> {
  return createHmac('sha256', await readSecret(db))
    .update(text)
    .digest('hex');
}
