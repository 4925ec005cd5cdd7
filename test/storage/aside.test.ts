import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { writeMemo } from '../../src/storage/memos.js';
import { readAside } from '../../src/storage/sqlite/aside.js';
import { freshDatabase, openForTest } from '../support/database.js';

it('a read aside sees the latest commit, and one that fails does not stop the next', async () => {
  const db = await openForTest(await freshDatabase());
  const field = sql<number>`json_extract(value, '$.n')`.as('n');
  const read = () => readAside(db, db.selectFrom('memos').select(field).where('key', '=', 'key'));
  await writeMemo(db, 'key', '{');
  await expect(read()).rejects.toThrow('malformed JSON');
  await writeMemo(db, 'key', '{"n":7}');
  expect(await Promise.all([read(), read()])).toEqual([[{ n: 7 }], [{ n: 7 }]]);
});
