import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

slowIt('parlor graph draws an SVG in which labels stay text', async () => {
  const folder = tempFolder({ 'a.ink': '-> hall\n== hall\nHi.\n* [<b>"R&amp;D"</b>] -> END' });
  const parlor = runParlor(['graph', 'a.ink'], folder);
  expect(await parlor.exited).toBe(0);
  for (const part of ['<svg', '>hall<', '>The End<', '&lt;b&gt;&quot;R&amp;amp;D&quot;'])
    expect(parlor.output()).toContain(part);
});

slowIt.each([
  ['bad.ink', 'bad.ink:2'],
  ['absent.ink', 'does not exist'],
])('parlor graph %s says what is wrong', async (file, message) => {
  const parlor = runParlor(['graph', file], tempFolder({ 'bad.ink': 'Hi.\n-> nowhere' }));
  expect(await parlor.exited).toBe(1);
  expect(parlor.output()).toContain(message);
});

it('parlor graph writes no SVG under the name of a PNG', async () => {
  const folder = tempFolder({ 'a.ink': 'Hi.' });
  const parlor = runParlor(['graph', 'a.ink', '-o', 'x.png'], folder);
  expect(await parlor.exited).toBe(1);
  expect(parlor.output()).toContain('--output x.svg');
  expect(readdirSync(folder)).not.toContain('x.png');
});
