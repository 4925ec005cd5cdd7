import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { formatProblem } from '../../src/engine/stories/problem.js';
import { pictureIn } from '../../src/games/ink/picture.js';
import { loadEntries } from '../../src/catalog/load.js';
import { readStoryFiles, readUpload } from '../../src/catalog/sources.js';
import { HIDDEN } from '../../src/catalog/tree.js';
import { shrink } from '../../src/pictures/shrink.js';
import { unzip } from '../../src/workers/unzip.js';
import { tempFolder } from '../support/folders.js';
import { compiler } from '../support/shared.js';
import { pictureOf, zipOf } from '../support/projects.js';
import { exportToJson } from '../support/stories.js';

const SCRIPT = `var storyContent = \ufeff${exportToJson('Exported.')};\nthrow new Error('run');`;
const TWEE = ':: StoryTitle\nTiny\n\n:: Start\nHello. [[On]]\n';

async function load(files) {
  const { entries, problems } = await loadEntries({ storiesDir: tempFolder(files), compiler });
  const added = entries.filter(({ edition }) => !edition.trusted);
  return { added, said: problems.map(formatProblem) };
}

it('loads every form from STORIES_DIR, and no part or export of a story as another', async () => {
  const { added, said } = await load({
    'old.ink': 'INCLUDE parts/one.ink\nOld.',
    'parts/one.ink': 'One.',
    'parts/unused.ink': 'Unused.',
    'old.js': SCRIPT,
    'old/story.js': SCRIPT,
    'ink.js': 'var engine = { inkVersion: 21 };',
    'index.html': '<script src="ink.js"></script>',
    'art/a.png': '',
    'script.js': SCRIPT,
    'web/story.js': SCRIPT,
    'web/main.js': 'main();',
    'twine/a.twee': ':: StoryData\n{"format": "Harlowe"}\n:: On\nBye.',
    'twine/b.tw': TWEE,
    'zipped.zip': zipOf({ 'p/z.ink': 'INCLUDE In\\A.ink', 'p/in/a.ink': 'Zipped.', '__MACOSX/p/._z.ink': '{' }),
  });
  expect(said).toEqual([]);
  expect(added.map(({ id }) => id)).toEqual(['old', 'script', 'twine', 'web', 'zipped']);
  const words = ['Old.', 'Exported.', 'Bye.', 'Exported.', 'Zipped.'];
  expect(added.map(({ edition }) => edition.content)).toEqual(words.map((word) => expect.stringContaining(word)));
});

it('says which of several stories it took', async () => {
  const zip = zipOf({ 'draft.ink': 'A long draft.', 'story.ink': 'Hi.', 'story.js': SCRIPT });
  const { sources, warnings } = await readUpload('game.zip', zip);
  expect(sources.file).toBe('story.ink');
  expect(warnings[0].message).toMatch(/several.*story\.ink was taken, and not draft\.ink\. /);
  expect((await readUpload('Draft-main.zip', zip)).sources.file).toBe('draft.ink');
});

it('takes no file of functions for a story', async () => {
  const library = '/* Licence */\nLIST moods = glad\n=== function twice(n)\n~ return n * 2';
  const folder = tempFolder({ 'main.ink': library, 'tale.ink': 'Hi.' });
  expect(await readStoryFiles(folder)).toMatchObject({ sources: { file: 'tale.ink' }, warnings: [] });
});

const UNZIPPING = { wanted: /\.ink$/, hidden: HIDDEN, mostFiles: 3, mostBytes: 1000 };

it('reads the names in a zip as each system writes them, and counts no hidden file', () => {
  const hidden = { '.git/a': '', '__MACOSX/._a.ink': '', 'p/node_modules/b.ink': '' };
  const zip = zipOf({ ...hidden, './marked-ñ.ink': '', 'mac-XX.ink': '', 'p\\windows-X.ink': '' });
  const unmarked = zip.toString('latin1').replaceAll('mac-XX', 'mac-\xc3\xb1');
  const files = unzip({ ...UNZIPPING, zip: Buffer.from(unmarked, 'latin1') }) as Map<string, Uint8Array>;
  expect([...files.keys()]).toEqual(['marked-ñ.ink', 'mac-ñ.ink', 'p/windows-X.ink']);
});

it('refuses a zip with a name in a DOS code page', async () => {
  const zip = zipOf({ 'aXo.ink': 'Hi.' }).toString('latin1').replaceAll('aXo', 'a\xa4o');
  await expect(readUpload('a.zip', Buffer.from(zip, 'latin1'))).rejects.toThrow('A name in it is not UTF-8');
});

it('refuses a stored file that a password has made 12 bytes longer', () => {
  const zip = Buffer.from(zipSync({ 'a.ink': new Uint8Array(20) }, { level: 0 }));
  zip.writeUInt32LE(8, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(unzip({ ...UNZIPPING, zip })).toBe('damaged');
});

it.each(
  [
    ['a.inf', '', "a parser game's source"],
    ['main.js', 'main();', 'JavaScript with no story'],
    ['index.html', '<script src="ink.js">', 'page of an ink web export'],
    ['a.zip', 'Hi.', 'not a zip'],
    ['a.zip', zipOf({ 'a.pdf': '', 'web.zip': '' }), 'holds no story, unless in web.zip'],
    ['a.zip', zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.ink`, '']))), '2000 files'],
    ['a.zip', zipOf({ 'a.ink': 'INCLUDE b.ink', 'b.ink': 'b'.repeat(4 * 2 ** 20) }), 'more than 4 MiB'],
  ].map(([name, bytes, reason]: any) => ({ name, bytes, reason })),
)('refuses $name: $reason', async ({ name, bytes, reason }) => {
  await expect(readStoryFiles(join(tempFolder({ [name]: bytes }), name))).rejects.toThrow(reason);
});

it('refuses a zip by the sizes that it declares', async () => {
  const zip = zipOf({ 'a.ink': randomBytes(60_000) });
  zip.writeUInt32LE(51 * 2 ** 20, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(readUpload('a.zip', zip)).rejects.toThrow('more than 50 MiB');
});

it('keeps the pictures that tags name, counts them in the hash, and warns of the rest', async () => {
  const text =
    'VAR n = 1\n# IMAGE: A.png\n# IMAGE: face{n}.png\n# IMAGE: ../c.png\n# IMAGE: https://a.example/b.png\nHi.';
  const project = (name, width) => ({
    [`${name}/s.ink`]: text,
    [`${name}/web/a.png`]: pictureOf(width, 2),
    [`${name}/face1.png`]: pictureOf(2, 2),
    [`${name}/unused.png`]: pictureOf(2, 2),
  });
  const { added, said } = await load({ ...project('one', 2), ...project('two', 3), 'c.png': pictureOf(2, 2) });
  const [one, two] = added.map(({ edition }) => edition);
  expect(one.pictures?.map(({ name }) => name)).toEqual(['a.png', 'face1.png']);
  expect([one.content === two.content, one.hash === two.hash]).toEqual([true, false]);
  expect(said.slice(0, 2)).toEqual([
    expect.stringContaining('// starts a comment'),
    expect.stringMatching(/warning: .*c\.png.*inside the story's folder/),
  ]);
});

it('shrinks a picture, unless its header claims too many pixels', async () => {
  for (const format of ['png', 'jpeg', 'webp', 'gif']) {
    const image = await loadImage((await shrink(pictureOf(2048, 100, format))) as Uint8Array);
    expect([image.width, image.height], format).toEqual([1024, 50]);
  }
  const huge = pictureOf(100, 100);
  huge.writeUInt32BE(300_000, 16);
  expect(await shrink(huge)).toContain('25 million pixels');
  expect(await shrink(Buffer.from('<svg/>'))).toContain('cannot be read');
});

it('hands Discord only an https address that is well formed', () => {
  const shown = ['https://a.example/b c.png', 'http://a.example/b.png', 'https://a/b.png', 'data:image/png,x'];
  expect(shown.map((path) => pictureIn([`IMAGE: ${path}`])).filter(Boolean)).toEqual(['https://a.example/b%20c.png']);
});
