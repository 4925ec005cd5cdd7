import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { writeMemo } from '../../src/storage/memos.js';
import { openDatabase } from '../../src/storage/open.js';
import { openForTest } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

const FULL = 2;

it('SQLite waits for the disk at every commit', async () => {
  const db = await openForTest(join(tempFolder(), 'parlor.db'));
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
});

slowIt('upgrading and backing up a large database need no temporary folder', async () => {
  const [folder, temporary] = [tempFolder(), tempFolder()];
  const old = await openDatabase(join(folder, 'data/playground.db'));
  // More than SQLite keeps in memory, in a file that the next start must rewrite.
  await writeMemo(old, 'ballast', 'x'.repeat(20_000_000));
  await sql`pragma auto_vacuum = none`.execute(old);
  await sql`vacuum`.execute(old);
  await old.destroy();

  // SQLite unlinks a scratch file at once, so its only trace is the folder's time.
  utimesSync(temporary, 0, 0);
  const env = { SQLITE_TMPDIR: temporary, TMPDIR: temporary, PORT: '0', DATABASE_URL: 'data/playground.db' };
  expect(await runParlor(['backup', 'copy.db'], folder, env).exited).toBe(0);
  await runParlor(['playground'], folder, env).printed(/The playground is at/);
  expect(statSync(temporary).mtimeMs).toBe(0);
});
