import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readMemo, writeMemo } from '../../src/storage/memos.js';
import { SCHEMA_VERSION } from '../../src/storage/migrations/index.js';
import { openDatabase } from '../../src/storage/open.js';
import { tempFolder } from '../support/folders.js';

describe('opening a SQLite database', () => {
  it('creates its folder and schema once, and keeps what it holds', async () => {
    const path = join(tempFolder(), 'deep/er/parlor.db');
    const first = await openDatabase(path);
    await writeMemo(first, 'key', 'kept');
    await first.destroy();

    const second = await openDatabase(path);
    expect(await readMemo(second, 'key')).toBe('kept');
    expect(await second.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: SCHEMA_VERSION }]);
    await second.destroy();
  });

  it('refuses one from a newer release, untouched', async () => {
    const path = join(tempFolder(), 'parlor.db');
    const db = await openDatabase(path);
    await db
      .updateTable('schema_version')
      .set({ version: SCHEMA_VERSION + 1 })
      .execute();
    await db.destroy();

    const before = readFileSync(path);
    await expect(openDatabase(path)).rejects.toThrow('newer Parlor');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("waits for another connection's lock without blocking the process", async () => {
    const path = join(tempFolder(), 'parlor.db');
    const [holder, waiter] = [await openDatabase(path), await openDatabase(path)];
    const lock = await holder.startTransaction().execute();
    const writing = writeMemo(waiter, 'key', 'late');
    await new Promise((resolve) => setImmediate(resolve));
    await lock.commit().execute();
    await writing;
    expect(await readMemo(holder, 'key')).toBe('late');
    await Promise.all([holder.destroy(), waiter.destroy()]);
  });
});
