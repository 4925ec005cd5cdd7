import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { zipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readPictures } from '../../src/catalog/pictures.js';
import { readUpload } from '../../src/catalog/sources.js';
import { checkUpload } from '../../src/catalog/upload.js';
import { compileInBatches } from '../../src/games/ink/compile/batches.js';
import { compileStory } from '../../src/games/ink/compile/index.js';
import { checkUploadSize } from '../../src/games/ink/read/size.js';
import { translateTwine } from '../../src/games/twine/index.js';
import { checkStory } from '../../src/sandbox/check.js';

const MIB = 2 ** 20;
const SOUND = '# title: Door\nA door.\n* [Open it] -> END';
const bytesOf = (text: string): Buffer => Buffer.from(text);
const compileInk = (ink: string) => compileStory('a.ink', ink, () => '');

describe('the size of an upload', () => {
  const page = (passage: string): string =>
    `<script>${'e'.repeat(MIB)}</script><tw-storydata><tw-passagedata name="Start">${passage}</tw-passagedata>`;
  const twee = (length: number): string => ':: Start\n'.padEnd(length, 'a');

  it.each([
    ['ink', 'a.ink', 2 * MIB, (length: number) => 'a'.repeat(length)],
    ['Twee', 'a.twee', MIB, twee],
    ['Twee with a script', 'a.twee', MIB, (length: number) => `:: Code [script]\n${'e'.repeat(MIB)}\n${twee(length)}`],
    ['a page', 'a.html', MIB, (length: number) => page('&lt;'.repeat(100) + 'a'.repeat(length - 100))],
    ['a page with a picture', 'a.html', MIB, (length: number) => page(`;base64,AAAA ${'a'.repeat(length - 1)}`)],
  ])('of %s may reach its limit, and not pass it', (_, file, limit, make) => {
    const check = (length: number) => checkUploadSize({ file, content: make(length), includes: [] });
    expect(check(limit)).toBeUndefined();
    expect(check(limit + 1)).toContain(`${limit / MIB}.01 MiB, and an upload may have ${limit / MIB} MiB`);
  });

  it('counts included files, and is refused before any compiling', async () => {
    const zip = zipSync({ 'a.ink': bytesOf('INCLUDE b.ink\n{'), 'b.ink': bytesOf('b'.repeat(2 * MIB)) });
    const { isSound, report } = await checkUpload('a.zip', zip);
    expect([isSound, report]).toEqual([false, expect.stringContaining('Its ink comes to 2.01 MiB')]);
  });

  it('is limited once compiled, too', async () => {
    const sources = { kind: 'ink' as const, file: 'a.ink', content: SOUND, includes: [] };
    const { compiled, report } = await checkStory(sources, { ms: 100, most: { heapMb: 256, compiledMib: 0 } });
    expect([compiled.ok, report.problems]).toMatchObject([
      false,
      [{ message: expect.stringContaining('compiles to') }],
    ]);
  });
});

it.each([
  [1, 'not compiled'],
  [2, 'not played'],
])('does not blame the author when the machine kills process %i of an upload', async (nth, what) => {
  let started = 0;
  const killNth = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    if (++started === nth) child.once('spawn', () => child.kill('SIGKILL'));
  };
  subscribe('child_process', killNth);
  onTestFinished(() => void unsubscribe('child_process', killNth));
  const { entry, isSound, report } = await checkUpload('door.ink', bytesOf(SOUND));
  expect([entry, isSound]).toEqual([undefined, true]);
  expect(report).toMatch(new RegExp(`${what}.*for want of memory`));
});

it('decodes no picture past the budget of pixels, and still takes a smaller one', async () => {
  const dot = Buffer.from('474946383961010001008000000000000000ff2c00000000010001000002024401003b', 'hex');
  const large = Buffer.from(dot);
  large.writeUInt16LE(2000, 6);
  large.writeUInt16LE(1000, 8);
  const wanted = Object.entries({ 'large.gif': large, 'dot.gif': dot }).map(([path, bytes]) => ({ path, bytes }));
  const { pictures, warnings } = await readPictures(await readUpload('a.ink', bytesOf(SOUND)), wanted, 1e6);
  expect(pictures.map(({ name }) => name)).toEqual(['dot.gif']);
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/large\.gif.*1 million pixels in all/) }]);
});

describe('compiling in batches', () => {
  it.each([1, 1500])('gives the same bytes as compiling the whole, at %i characters a batch', (length) => {
    const translated = translateTwine(
      'a.twee',
      `:: StoryTitle\nAll sorts\n:: Start\n<<set $to to "Cellar">><<textbox "$name" "Ada">>[[Hall]] [[Down|$to]]
:: Hall\n<<for _i to 0; _i lt 2; _i++>>Step _i. <</for>><<if $name is "Bo">>[[Out]]<</if>>[[Start]]
:: Cellar\nIt is dark.\n:: Out\nGoodbye, $name.`,
    );
    if (!translated.ok) throw new Error(JSON.stringify(translated.problems));
    const [whole, merged] = [compileInk(translated.ink), compileInBatches(translated.ink, compileInk, length)];
    if (!whole.ok) throw new Error(JSON.stringify(whole.problems));
    expect(merged).toMatchObject({ text: whole.text, info: whole.info });
  });

  it('throws rather than lose a visit count', () => {
    const ink = '-> hall\n=== hall ===\n-> loft\n=== loft ===\n{hall} -> END';
    expect(() => compileInBatches(ink, compileInk, 1)).toThrow('counts hall');
  });
});
