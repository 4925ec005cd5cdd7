import { existsSync, readFileSync, statSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { openDatabase } from '../../src/storage/open.js';
import { deleteAndErase, eraseDeleted, shrink } from '../../src/storage/sqlite/space.js';
import { freshDatabase, openForTest } from '../support/database.js';
import { slowIt } from '../support/sweep.js';

const bytesOf = (path) =>
  [path, `${path}-wal`].map((file) => (existsSync(file) ? readFileSync(file, 'latin1') : '')).join();
const mark = (n) => `mark${String(n).padStart(4, '0')}x`;

/** Rows of many sizes, rewritten in no order, so that SQLite moves them between pages. */
async function churn(db, rows) {
  let dice = 1;
  const roll = (sides) => (dice = (dice * 48_271) % 2_147_483_647) % sides;
  await db.transaction().execute(async (tx) => {
    for (let n = 0; n < rows; n++) {
      const who = mark(roll(300));
      await sql`insert or replace into memos values (${who + roll(40)}, ${who.repeat(roll(n % 4 ? 40 : 900))})`.execute(
        tx,
      );
    }
  });
}

slowIt('erases the copies that moved rows leave behind, and harms no other row', async () => {
  const path = await freshDatabase();
  const db = await openForTest(path);
  await churn(db, 15_000);
  await db.deleteFrom('memos').where('key', '<', mark(150)).execute();
  const kept = await db.selectFrom('memos').selectAll().execute();
  const deleted = /mark0(0\d|1[0-4])\dx/;
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  expect([deleted.test(bytesOf(path)), statSync(path).size > 2 ** 23]).toEqual([true, true]);

  await eraseDeleted(db);
  expect(deleted.test(bytesOf(path))).toBe(false);
  expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: 'ok' }]);
  expect(JSON.stringify(await db.selectFrom('memos').selectAll().execute()) === JSON.stringify(kept)).toBe(true);
  await db.updateTable('memos').set({ value: '' }).execute();
  expect(deleted.test(bytesOf(path))).toBe(false);
});

it('waits for a reader, such as a backup, that keeps the log in use', async () => {
  const path = await freshDatabase();
  const db = await openForTest(path);
  await churn(db, 20);
  const reader = new DatabaseSync(path, { readOnly: true });
  reader.exec('begin; select * from memos');
  await db.deleteFrom('memos').execute();
  setTimeout(() => reader.exec('commit'), 100);
  await eraseDeleted(db);
  expect([reader.isTransaction, bytesOf(path).includes('mark0')]).toEqual([false, false]);
  reader.close();
});

it("wipes an earlier release's free pages at the first start, and from then on gives room back", async () => {
  const path = await freshDatabase();
  await (await openDatabase(path)).destroy();
  const earlier = new DatabaseSync(path);
  earlier.exec('pragma auto_vacuum = none; vacuum; pragma secure_delete = off');
  earlier.exec(`insert into memos values ('old', '${mark(1).repeat(9000)}'); delete from memos`);
  earlier.close();
  expect(bytesOf(path).includes(mark(1))).toBe(true);

  const db = await openForTest(path);
  expect(bytesOf(path).includes(mark(1))).toBe(false);
  const empty = statSync(path).size;
  await churn(db, 2000);
  await db.deleteFrom('memos').execute();
  await eraseDeleted(db);
  expect(statSync(path).size).toBeGreaterThan(empty + 1_000_000);
  await shrink(db);
  expect(statSync(path).size).toBe(empty);
});

it('reads the file only after a deletion that removed something, or one whose erasure failed', async () => {
  const path = await freshDatabase();
  let db = await openDatabase(path);
  const watchFile = () => vi.spyOn((db.getExecutor().adapter as any).file.handle, 'descriptor');
  const forget = () => deleteAndErase(db, (tx) => tx.deleteFrom('memos').where('key', 'like', 'mark%').execute());
  let reads = watchFile();
  await forget();
  expect(reads).not.toHaveBeenCalled();

  await churn(db, 20);
  reads.mockImplementationOnce(() => {
    throw new Error('The disk failed');
  });
  await expect(forget()).rejects.toThrow('The disk failed');
  await db.destroy();

  db = await openForTest(path);
  reads = watchFile();
  await forget();
  expect([reads.mock.calls.length, bytesOf(path).includes('mark0')]).toEqual([1, false]);
  await forget();
  expect(reads).toHaveBeenCalledTimes(1);
});
