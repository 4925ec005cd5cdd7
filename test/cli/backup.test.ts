import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { readMemo, writeMemo } from '../../src/storage/memos.js';
import { openForTest } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startParlor } from '../support/parlor.js';
import { labelsOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

describe('parlor backup', () => {
  slowIt('copies a live database, and a game goes on from the copy', async () => {
    const { ada, databaseUrl, restart, running } = await startParlor();
    await ada.start('time-machine');
    await ada.press('Use Ada');
    await ada.answer('2015');

    const folder = tempFolder();
    const unfinished = await running.bot.db.startTransaction().execute();
    await writeMemo(unfinished, 'half', 'done');
    const code = await runParlor(['backup', 'copy.db'], folder, { DATABASE_URL: databaseUrl }).exited;
    await unfinished.commit().execute();
    const copy = join(folder, 'copy.db');
    expect([code, readdirSync(folder), statSync(copy).mode & 0o777]).toEqual([0, ['copy.db'], 0o600]);

    await restart({ DATABASE_URL: copy });
    expect(labelsOf(await ada.press('Biff')).join()).toContain('Stand');
    expect(await readMemo(await openForTest(copy), 'half')).toBeUndefined();
  });

  slowIt.each([
    ['kept.db', {}, 'kept.db already exists'],
    ['copy.db', { DATABASE_URL: 'data/none.db' }, 'none.db does not exist'],
    ['copy.db', { DATABASE_URL: 'kept.db' }, 'not a SQLite database'],
    ['copy.db', { DATABASE_URL: 'postgres://user:secret@%2Fnowhere/parlor' }, 'pg_dump'],
    ['no/folder/copy.db', {}, 'There is no folder no/folder'],
  ])('refuses %s with %j, and writes nothing', async (file, env, message) => {
    const source = join(tempFolder(), 'parlor.db');
    await openForTest(source);
    const folder = tempFolder({ 'kept.db': 'precious' });
    const parlor = runParlor(['backup', file], folder, { DATABASE_URL: source, ...env });
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toContain(message);
    expect([readdirSync(folder), readFileSync(join(folder, 'kept.db'), 'utf8')]).toEqual([['kept.db'], 'precious']);
  });
});

it('the documented restore can be repeated, and each time sets the old database aside with its WAL', () => {
  const [, steps] = /To restore[^]*?```sh\n([^]*?)```/.exec(readFileSync(packagePath('docs', 'host.md'), 'utf8'))!;
  const folder = tempFolder({ 'backups/parlor-2027-03-01.db': 'backup', 'data/parlor.db': 'old' });
  const data = join(folder, 'data');
  for (const time of [1, 2]) {
    writeFileSync(join(data, 'parlor.db-wal'), 'moves');
    execSync(steps, { cwd: folder });
    const files = readdirSync(data, { recursive: true, encoding: 'utf8' });
    expect(files.filter((name) => name.startsWith('parlor'))).toEqual(['parlor.db']);
    expect(files.filter((name) => name.endsWith('-wal'))).toHaveLength(time);
  }
  expect(readFileSync(join(data, 'parlor.db'), 'utf8')).toBe('backup');
});
