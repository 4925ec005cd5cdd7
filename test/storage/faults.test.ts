import { copyFileSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadEdition, saveEdition } from '../../src/storage/editions.js';
import { readMemo, writeMemo } from '../../src/storage/memos.js';
import { writeSnapshot } from '../../src/storage/sqlite/snapshot.js';
import { checkFile } from '../../src/storage/sqlite/checks.js';
import { openForTest } from '../support/database.js';
import { tempFolder } from '../support/folders.js';
import { eventually } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const EDITION = { hash: 'h', kind: 'ink', trusted: false, content: 'Once' };

async function inUse() {
  const path = join(tempFolder(), 'parlor.db');
  const db = await openForTest(path);
  await writeMemo(db, 'key', 'first');
  return { path, db };
}

describe('a SQLite database in use', () => {
  slowIt('locked, fails 200 queued writes after one wait, and works when it is free', async () => {
    const { path, db } = await inUse();
    const lock = await (await openForTest(path)).startTransaction().execute();
    // A clock that moves 5 ms whenever it is read, so that this counts tries rather than time.
    let now = performance.now();
    const start = now;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
    onTestFinished(() => clock.mockRestore());

    const writes = await Promise.allSettled(Array.from({ length: 200 }, () => writeMemo(db, 'key', 'lost')));
    expect(new Set(writes.map((write: any) => write.reason?.message))).toEqual(new Set(['database is locked']));
    // One wait of 800 ms and a try each; a wait each would be 160,000.
    expect(now - start).toBeLessThan(8000);
    expect(await readMemo(db, 'key')).toBe('first');

    await lock.rollback().execute();
    await writeMemo(db, 'key', 'saved');
    expect(await readMemo(db, 'key')).toBe('saved');
  });

  it.each([
    ['another connection', ({ path }) => openForTest(path)],
    ['the same connection', ({ db }) => db],
  ])('keeps a prepared write waiting, and apart, until a transaction on %s has failed', async (_, connect) => {
    const { path, db } = await inUse();
    const other = await (await connect({ path, db })).startTransaction().execute();
    const saving = saveEdition(db, EDITION);
    await nextTurn();
    await other.rollback().execute();
    await saving;
    expect(await loadEdition(db, EDITION.hash)).toEqual(EDITION);
  });

  it('full, saves no part of a transaction, and works when there is room', async () => {
    const { db } = await inUse();
    const save = () =>
      db.transaction().execute(async (tx) => {
        await writeMemo(tx, 'key', 'second');
        await writeMemo(tx, 'large', 'x'.repeat(100_000));
      });
    await sql`pragma max_page_count = 1`.execute(db);
    await expect(save()).rejects.toThrow('full');
    expect(await readMemo(db, 'key')).toBe('first');

    await sql`pragma max_page_count = 100000`.execute(db);
    await save();
    expect(await readMemo(db, 'key')).toBe('second');
  });

  it('deleted, fails writes and then reads, and makes no new file', async () => {
    const { path, db } = await inUse();
    rmSync(path);
    await eventually(() => expect(readMemo(db, 'key')).rejects.toThrow('is gone'));
    await expect(writeMemo(db, 'key', 'lost')).rejects.toThrow('is gone');
    expect(existsSync(path)).toBe(false);
  });

  it('moved away, fails the very next write, and has everything when it is back', async () => {
    const { path, db } = await inUse();
    renameSync(path, `${path}.away`);
    await expect(writeMemo(db, 'key', 'lost')).rejects.toThrow('is gone');
    copyFileSync(`${path}.away`, path);
    await writeMemo(db, 'other', 'saved');
    expect(await readMemo(db, 'key')).toBe('first');
  });

  it("replaced by a backup, goes on from it with none of the old file's log", async () => {
    const { path, db } = await inUse();
    writeSnapshot(path, `${path}.backup`);
    await writeMemo(db, 'key', 'x'.repeat(100_000));
    renameSync(`${path}.backup`, path);

    await writeMemo(db, 'other', 'saved');
    const second = await openForTest(path);
    expect([await readMemo(second, 'key'), await readMemo(second, 'other')]).toEqual(['first', 'saved']);
    expect(checkFile(path)).toBeGreaterThan(0);
  });

  it.each([
    ['', 'empty or older'],
    ['nonsense'.repeat(100), 'not a SQLite database'],
  ])('replaced by something unfit, fails until a good one is there (%#)', async (content, message) => {
    const { path, db } = await inUse();
    renameSync(path, `${path}.away`);
    writeFileSync(path, content);
    await expect(writeMemo(db, 'key', 'lost')).rejects.toThrow(message);
    renameSync(`${path}.away`, path);
    expect(await readMemo(db, 'key')).toBe('first');
  });
});
