import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from '../support/folders.js';
import { pictureOf, zipOf } from '../support/projects.js';

// A binary format: the byte 255, and then a cover. Its engine throws if the bot's own process loads it.
const KIND = {
  'src/games/toy/kind.ts': `
    const found = (file, content) => {
      if (file.endsWith('.toy2')) throw new Error('It is a version 2 toy.');
      return { sources: { file, content, includes: [] }, base: '.', parts: [], warnings: [] };
    };
    const endings = /\\.toy2?$/;
    export const toyKind = {
      hasUndo: true,
      load: async (bytes) => (await import('./engine.js')).game(bytes),
      read: {
        endings,
        formats: '.toy',
        readFile: async (name, bytes) => found(name, bytes),
        async readFolder(files) {
          const name = (await files.list()).find((each) => endings.test(each));
          return name && found(name, await files.read(name, 10_000));
        },
        loadTools: () => import('./engine.js'),
        loadCostOf: () => ({ mb: 1, ms: 0 }),
      },
    };`,
  'src/games/toy/engine.ts': `
    if (!process.send) throw new Error('The engine was loaded outside a child process.');
    export const game = (bytes) => ({ start: () => bytes[0], view: (first) => ({ text: 'Byte ' + first, moves: [] }) });
    export const compile = ({ content }) => ({
      ok: true,
      content,
      problems: [],
      info: { title: 'A Toy', description: '', endings: [] },
      pictures: [{ path: 'cover', bytes: content.subarray(1) }],
    });
    export const check = () => ({ play: { moves: 1 }, summary: ['It starts.'], isThorough: true, faults: [], warnings: [] });`,
};

const PLAY = `
  import { loadEntries } from './dist/src/catalog/load.js';
  import { createSandbox } from './dist/src/sandbox/index.js';
  const { entries } = await loadEntries({ storiesDir: 'added' });
  const sandbox = createSandbox();
  for (const { id, title, edition } of entries.filter(({ edition }) => edition.kind === 'toy'))
    console.log(id, title, edition.pictures[0].name, (await sandbox.start(edition, '')).scene.text);
  await sandbox.close();`;

it('takes a new kind of upload with one folder and its line in games/index.ts', () => {
  const toy = Buffer.concat([Buffer.from([255]), pictureOf(2, 2)]);
  const added = { 'added/a.toy': toy, 'added/b.zip': zipOf({ 'b.toy': toy }), 'c.toy2': '' };
  const cwd = tempFolder({ ...KIND, ...added, 'play.mjs': PLAY });
  for (const name of ['src', 'commands', 'deploy', 'package.json', 'dist/stories'])
    cpSync(packagePath(name), join(cwd, name), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'), 'junction');
  const index = join(cwd, 'src/games/index.ts');
  const listed = readFileSync(index, 'utf8').replace('ink: inkKind,', '$& toy: toyKind,');
  writeFileSync(index, `import { toyKind } from './toy/kind.js';\n${listed}`);
  execFileSync(process.execPath, ['deploy/build.mjs', 'bot'], { cwd });

  const run = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(run('play.mjs')).toMatchObject({ stdout: 'a A Toy cover Byte 255\nb A Toy cover Byte 255\n', stderr: '' });
  const check = (file) => run('dist/src/cli/main.js', 'check', file);
  expect(check('added/b.zip')).toMatchObject({ status: 0, stdout: expect.stringMatching(/no faults.*It starts/s) });
  expect(check('c.toy2')).toMatchObject({ status: 1, stdout: expect.stringContaining('It is a version 2 toy.') });
});
