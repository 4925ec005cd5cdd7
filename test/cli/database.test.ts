import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import { connectDatabase, inspectDatabase } from '../../src/cli/connect.js';
import { loadSettings } from '../../src/cli/settings.js';
import { packagePath } from '../../src/paths.js';
import { openDatabase } from '../../src/storage/open.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

async function existing() {
  const folder = tempFolder();
  const path = join(folder, 'par lor?#%.db');
  // The one file alone, which a clean stop must have left whole.
  const original = join(tempFolder(), 'parlor.db');
  await (await openDatabase(original)).destroy();
  copyFileSync(original, path);
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
  return { folder, path, contents, settings: loadSettings({ DATABASE_URL: path }, join(folder, 'no.env')) };
}

function execute(path: string, statement: string) {
  const database = new DatabaseSync(path);
  database.exec(statement);
  database.close();
}

/** Runs a module's text in its own process, after importing the built connect.js. */
function runWithConnect(text: string) {
  const connect = pathToFileURL(packagePath('dist/src/cli/connect.js')).href;
  const script = `import { connectDatabase, inspectDatabase } from '${connect}';\n${text}`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
}

describe('the SQLite database at a start', () => {
  it.each<[string, (path: string) => void, RegExp]>([
    ['from a newer release', (path) => execute(path, 'update schema_version set version = 999'), /999.*Upgrade/],
    ['of another program', (path) => execute(path, 'drop table schema_version'), /another program.*of its own/],
    ['that is text', (path) => writeFileSync(path, 'Dear diary'.repeat(99)), /not a SQLite.*restore a backup/],
    ['cut to one byte', (path) => truncateSync(path, 1), /restore a backup/],
    ['cut short', (path) => truncateSync(path, 4096 * 8), /cut short.*restore a backup/],
    ['missing its last bytes', (path) => truncateSync(path, statSync(path).size - 9), /cut short/],
    ['with a damaged page', (path) => writeFileSync(path, readFileSync(path).fill(7, 40_960, 45_056)), /damaged/],
  ])('refuses one %s, untouched', async (_, spoil, fix) => {
    const { path, settings, contents } = await existing();
    spoil(path);
    const before = contents();
    await expect(inspectDatabase(settings)).rejects.toThrow(fix);
    await expect(connectDatabase(settings)).rejects.toThrow(fix);
    expect(contents()).toEqual(before);
  });

  slowIt('refuses a folder that it may not write to, untouched', async () => {
    const { folder, path, contents } = await existing();
    const before = contents();
    chmodSync(path, 0o666);
    chmodSync(folder, 0o555);
    const output = runWithConnect(`
      if (process.getuid() === 0) process.setuid(65534);
      for (const DATABASE_URL of ${JSON.stringify([path, join(folder, 'new/parlor.db')])})
        for (const attempt of [inspectDatabase, connectDatabase])
          await attempt({ DATABASE_URL }).catch((error) => console.log(error.message));`);
    chmodSync(folder, 0o755);
    expect(output.split(`may not write to ${folder}. Give this user write access`)).toHaveLength(5);
    expect(contents()).toEqual(before);
  });

  it('is inspected without anything being changed or made', async () => {
    const { path, settings, contents } = await existing();
    const before = contents();
    expect(await inspectDatabase(settings)).toContain(`SQLite file ${path}, schema`);
    expect(contents()).toEqual(before);

    rmSync(path);
    expect(await inspectDatabase({ ...settings, DATABASE_URL: join(path, 'parlor.db') })).toContain('to be set up');
    expect(contents()).toEqual([]);
  });

  slowIt('does not load the PostgreSQL driver', async () => {
    const { path } = await existing();
    const scripts = runWithConnect(`
      import { Session } from 'node:inspector';
      await connectDatabase({ DATABASE_URL: ${JSON.stringify(path)} });
      const session = new Session();
      session.connect();
      session.on('Debugger.scriptParsed', ({ params }) => params.url.endsWith('.js') && console.log(params.url));
      session.post('Debugger.enable');`);
    // The build names each CommonJS package that it bundles by its folder.
    const code = scripts
      .match(/^file:.*\/dist\/src\/.*/gm)!
      .map((url) => readFileSync(new URL(url), 'utf8'))
      .join();
    expect([code.includes('schema_version'), code.includes('node_modules/pg/')]).toEqual([true, false]);
  });
});
