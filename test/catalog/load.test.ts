import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hashSeed, roll } from '../../src/engine/dice.js';
import { formatProblem } from '../../src/engine/stories/problem.js';
import { storyGame } from '../../src/games/ink/game.js';
import { packagePath } from '../../src/paths.js';
import { loadEntries } from '../../src/catalog/load.js';
import { compiler } from '../support/shared.js';
import { slowIt } from '../support/sweep.js';

function aFolder(files) {
  const root = mkdtempSync(join(tmpdir(), 'parlor-library-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'stories');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

async function load(storiesDir, files) {
  const { entries, problems } = await loadEntries({ storiesDir, files, compiler });
  const added = entries.filter(({ edition }) => !edition.trusted);
  const said = problems.map((problem) => formatProblem(problem).replace(join(storiesDir, '/'), ''));
  return { added, ids: added.map(({ id }) => id), said };
}

const opening = ({ edition }) => storyGame(edition.content).start('').scene.text;

it('trusts the built-in stories, which have no problems', async () => {
  const { entries, problems } = await loadEntries({});
  expect(problems).toEqual([]);
  expect(entries.find(({ id }) => id === 'time-machine').edition.trusted).toBe(true);
});

it('names a story after its file, and passes over other files', async () => {
  const folder = aFolder({ 'the_darkCave.INK': 'Hi.', 'été: 2.ink': 'Hi.', '._x.ink': '{', 'notes.txt': '{' });
  const { added, said } = await load(folder);
  expect(added).toMatchObject([
    { id: 'the_darkCave', title: 'The Dark Cave', description: '' },
    { id: 'été: 2', title: 'Été: 2' },
  ]);
  expect(said).toEqual([]);
});

it('reports each bad file and loads the rest', async () => {
  const [longest, tooLong] = ['x'.repeat(32), 'y'.repeat(33)];
  const { ids, said } = await load(
    aFolder({
      'broken.ink': 'Hi.\n-> nowhere',
      'huge.ink': 'a'.repeat(4 * 2 ** 20 + 1),
      'time-machine.ink': 'Hi.',
      [`${longest}.ink`]: 'Hi.',
      [`${tooLong}.ink`]: 'Hi.',
    }),
  );
  expect(ids).toEqual([longest]);
  expect(said.sort()).toEqual([
    expect.stringMatching(/^broken\.ink:2: .*nowhere/),
    expect.stringMatching(/^huge\.ink: .*4 MiB/),
    expect.stringMatching(/^time-machine\.ink: .*built-in story\. Rename/),
    expect.stringMatching(/^y+\.ink: .*32 characters/),
  ]);
});

it('reports a missing folder or file', async () => {
  const folder = aFolder({ 'a.ink': 'Hi.' });
  const { ids, said } = await load(join(folder, 'gone'), [join(folder, 'b.ink'), join(folder, 'a.ink')]);
  expect(ids).toEqual(['a']);
  expect(said).toEqual(Array(2).fill(expect.stringContaining('does not exist')));
});

it('loads a file once when it is named twice', async () => {
  const folder = aFolder({ 'a.ink': 'Hi.' });
  expect(await load(folder, [join(folder, 'a.ink')])).toMatchObject({ ids: ['a'], said: [] });
});

it('gives one hash to one story however it was saved, and another to an edit', async () => {
  const text = '# title: Zoë\nHi.\n';
  const windows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { added } = await load(aFolder({ 'a.ink': text, 'b.ink': windows, 'c.ink': `${text}* More` }));
  const [clean, saved, edited] = added.map(({ edition }) => edition.hash);
  expect(saved).toBe(clean);
  expect(edited).not.toBe(clean);
});

it('drops terminal colours and control characters', async () => {
  const { added } = await load(aFolder({ 'a.ink': '\x1b[31m# title: Red\x1b[0m\nHi.\x07\n\x1a' }));
  expect([added[0].title, opening(added[0])]).toEqual(['Red', 'Hi.']);
});

it('says how to save a story or an INCLUDE that is not text', async () => {
  const { ids, said } = await load(aFolder({ 'a.ink': 'Hi.\0', 'b.ink': 'INCLUDE in/c.ink', 'in/c.ink': 'Hi.\0' }));
  expect(ids).toEqual([]);
  expect(said).toEqual(
    [/^a\.ink.*Save it as UTF-8/, /^b\.ink:1.*c\.ink.*Save it as UTF-8/].map((line) => expect.stringMatching(line)),
  );
});

describe('INCLUDE', () => {
  it('joins files into one story', async () => {
    const { added, ids, said } = await load(
      aFolder({
        'main.ink': 'INCLUDE parts\\one.ink // first\n/*\nINCLUDE solo.ink\n*/\n-> one',
        'parts/one.ink': '\ufeffINCLUDE two.ink\n== one\nOne. -> two',
        'two.ink': '== two\nTwo.\n+ [Again] -> one',
        'solo.ink': 'Hi.',
      }),
    );
    expect({ ids, said }).toEqual({ ids: ['main', 'solo'], said: [] });
    expect(opening(added[0])).toBe('One. Two.');
  });

  it('cannot leave the folder', async () => {
    const folder = aFolder({ '../outside.ink': 'Secret.', 'a.ink': 'INCLUDE ../outside.ink', 'b.ink': 'INCLUDE link' });
    symlinkSync(join(folder, '../outside.ink'), join(folder, 'link'));
    writeFileSync(join(folder, 'c.ink'), `INCLUDE ${join(folder, '../outside.ink')}`);
    const { ids, said } = await load(folder);
    expect(ids).toEqual([]);
    expect(said).toEqual(Array(3).fill(expect.stringMatching(/^[abc]\.ink:1: .*inside the story's folder/)));
  });

  it('reports files that include each other', async () => {
    const { ids, said } = await load(aFolder({ 'a.ink': 'INCLUDE b.ink', 'b.ink': 'INCLUDE a.ink' }));
    expect(ids).toEqual([]);
    expect(said).toEqual(Array(2).fill(expect.stringContaining('Recursive INCLUDE')));
  });
});

slowIt('plays published ink stories unchanged', async ({ skip }) => {
  const samples = packagePath('..', 'shared', 'ink-samples');
  skip(!existsSync(samples), '../shared/ink-samples is absent');
  const { added, ids, said } = await load(samples);
  expect(ids).toEqual(['TheIntercept', 'ink_roguelike', 'murder_scene', 'the_cave']);
  expect(said).toEqual([]);

  for (const { id, edition } of added) {
    const game = storyGame(edition.content);
    const endless = id === 'ink_roguelike';
    let state = game.start(id);
    let dice = hashSeed(id);
    for (let turn = 0; turn < (endless ? 10 : 500) && !state.scene.ending; turn++) {
      let pick;
      [pick, dice] = roll(dice, state.scene.moves.length);
      state = game.step(JSON.parse(JSON.stringify(state)), { kind: 'move', id: state.scene.moves[pick - 1].id });
    }
    expect(state.scene.ending?.id, id).toBe(endless ? undefined : 'end');
  }
});
