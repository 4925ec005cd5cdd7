import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from './schema.js';

export async function readMemo(db: Database, key: string): Promise<string | undefined> {
  const row = await db.selectFrom('memos').select('value').where('key', '=', key).executeTakeFirst();
  return row?.value;
}

export async function writeMemo(db: Database, key: string, value: string): Promise<void> {
  await db
    .insertInto('memos')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

/** A random value that is made on first use, and is then the same in every process. */
export async function readSecret(db: Database): Promise<string> {
  const known = await readMemo(db, 'secret');
  if (known) return known;
  await db
    .insertInto('memos')
    .values({ key: 'secret', value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return readSecret(db);
}

/** Stands for `text` without holding it, and cannot be worked out without the database. */
export async function keyedHash(db: Database, text: string): Promise<string> {
  return createHmac('sha256', await readSecret(db))
    .update(text)
    .digest('hex');
}
