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
