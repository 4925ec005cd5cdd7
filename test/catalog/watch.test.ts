import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readStoryFiles } from '../../src/catalog/sources.js';
import { watchStories } from '../../src/catalog/watch.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

async function watched(files) {
  const folder = tempFolder(files);
  const at = (name) => join(folder, name);
  let loaded = '';
  const stop = await watchStories([at('a.ink')], async () => {
    loaded = await readStoryFiles(at('a.ink')).then(({ sources }) => JSON.stringify(sources), String);
  });
  onTestFinished(stop);
  // A poller takes its first look a moment after it starts, so save until it has noticed.
  const save = () => loaded || appendFileSync(at('a.ink'), '\n');
  await expect.poll(save, { timeout: 20_000, interval: 400 }).toBeTruthy();
  return { at, reloadsWith: (text) => expect.poll(() => loaded, { timeout: 20_000 }).toContain(text) };
}

it('follows a story that is replaced, or removed and written anew', async () => {
  const { at, reloadsWith } = await watched({ 'a.ink': 'One.' });
  for (const text of ['Second.', 'And a third.']) {
    writeFileSync(at('a.tmp'), text);
    renameSync(at('a.tmp'), at('a.ink'));
    await reloadsWith(text);
  }
  rmSync(at('a.ink'));
  await reloadsWith('ENOENT');
  writeFileSync(at('a.ink'), 'Back.');
  await reloadsWith('Back.');
});

slowIt('follows a new INCLUDE, even one whose folder is made later', async () => {
  const { at, reloadsWith } = await watched({ 'a.ink': 'One.', 'b.ink': 'Bee.' });
  writeFileSync(at('a.ink'), 'INCLUDE b.ink\nINCLUDE parts/c.ink');
  await reloadsWith('does not exist');
  writeFileSync(at('b.ink'), 'Bumblebee.');
  await reloadsWith('Bumblebee.');
  mkdirSync(at('parts'));
  for (const text of ['Sea.', 'Seaside.']) {
    writeFileSync(at('parts/c.ink'), text);
    await reloadsWith(text);
  }
});
