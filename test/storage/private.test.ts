import fs, { chmodSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readMemo, writeMemo } from '../../src/storage/memos.js';
import { openForTest } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

const FILES = ['data/parlor.db', 'data/parlor.db-wal', 'data/parlor.db-shm'];
const modesOf = (...paths) => paths.map((path) => (statSync(path).mode & 0o777).toString(8)).join(' ');

/** Works in a new folder, where everything is made for all to read. */
function workIn(files = {}) {
  const [cwd, umask] = [process.cwd(), process.umask(0o022)];
  process.chdir(tempFolder(files));
  chmodSync('.', 0o755);
  onTestFinished(() => void (process.chdir(cwd), process.umask(umask)));
}

it('a new database and its new folders are private', async () => {
  workIn();
  await openForTest('data/parlor.db');
  await openForTest("Ada's/own/parlor.db");
  expect(modesOf('.', 'data', "Ada's", "Ada's/own", ...FILES)).toBe('755 700 700 700 600 600 600');
});

it('an existing database, its log and its folder become private', async () => {
  workIn({ 'data/.starts': '1', 'data/playground-messages.json.gz': '' });
  await openForTest('data/parlor.db');
  for (const path of ['data', ...FILES]) chmodSync(path, path === 'data' ? 0o755 : 0o644);
  await openForTest('data/parlor.db');
  expect(modesOf('data', ...FILES)).toBe('700 600 600 600');
});

it.each([
  ['the working folder', '.', () => {}],
  ['a folder that the host made', 'elsewhere', () => mkdirSync('elsewhere')],
  ['a data folder with other things in it', 'data', () => mkdirSync('data/photos', { recursive: true })],
  ['a folder that data links to', 'data', () => (mkdirSync('shared'), symlinkSync('shared', 'data'))],
])('%s keeps its mode', async (_name, folder, make) => {
  workIn();
  make();
  await openForTest(join(folder, 'parlor.db'));
  expect(modesOf(folder, join(folder, 'parlor.db'))).toBe('755 600');
});

it('a chmod that is not permitted stops nothing', async () => {
  workIn({ 'data/parlor.db': '' });
  const chmod = vi.spyOn(fs, 'chmodSync').mockImplementation(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => (chmod.mockRestore(), syncBuiltinESMExports()));
  const db = await openForTest('data/parlor.db');
  await writeMemo(db, 'key', 'kept');
  expect([await readMemo(db, 'key'), modesOf('data', 'data/parlor.db')]).toEqual(['kept', '755 644']);
});

slowIt("the playground's data becomes private", async () => {
  const path = 'data/playground-messages.json.gz';
  workIn({ [path]: '' });
  await runParlor(['playground'], process.cwd(), { PORT: '0' }).printed(/The playground is at/);
  expect(modesOf('data', 'data/playground.db', path)).toBe('700 600 600');
});
