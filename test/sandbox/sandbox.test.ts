import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { createEdition } from '../../src/catalog/index.js';
import { permissionFlags } from '../../src/sandbox/child.js';
import { createCompiler } from '../../src/sandbox/compiler.js';
import { createSandbox } from '../../src/sandbox/index.js';
import { startCpuClock } from '../../src/sandbox/budget.js';
import { compiledText } from '../games/ink/play.js';
import { tempFolder } from '../support/folders.js';
import { slowIt, sweep } from '../support/sweep.js';

const editionOf = (source, trusted = false) => createEdition('ink', trusted, compiledText(source));
const fixture = packagePath('test', 'fixtures', 'stories', 'misbehaving.ink');
const unruly = editionOf(readFileSync(fixture, 'utf8'));
const DICE = '- (top) {RANDOM(1, 1000000)}\n+ [Roll] -> top';
const refusal = (words) => ({ ok: false, cause: expect.any(String), explanation: expect.stringContaining(words) });

// Time limits are generous unless a test is about them, so that a slow machine changes nothing.
function aRunner(limits = {}) {
  const sandbox = createSandbox({ turnMs: 25_000, queueMs: 25_000, ...limits });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

async function atTheMenu(sandbox) {
  const { state, scene } = await sandbox.start(unruly, '');
  return (label) => sandbox.step(unruly, state, { kind: 'move', id: scene.moves.find((m) => m.label === label).id });
}

it('plays a story the same in this process and in a child', async () => {
  const sandbox = aRunner();
  const [here, there] = await Promise.all(
    [editionOf(DICE, true), editionOf(DICE)].map(async (edition) => {
      const { state } = await sandbox.start(edition, 'seed');
      await expect(sandbox.step(edition, state, { kind: 'move', id: '9' })).rejects.toThrow('does not offer');
      return sandbox.step(edition, state, { kind: 'move', id: '0' });
    }),
  );
  expect(here.ok).toBe(true);
  expect(there).toEqual(here);
});

it.each([true, false])('plays more stories than it keeps ready (trusted: %s)', async (trusted) => {
  const sandbox = aRunner({ children: 1 });
  const numbers = [...Array(20).keys(), 0, 19].map(String);
  const played = await Promise.all(numbers.map((number) => sandbox.start(editionOf(number, trusted), '')));
  expect(played.map(({ scene }) => scene.text)).toEqual(numbers);
});

slowIt('plays stories that fill more than a heap between them, and one that would alone', async () => {
  const sandbox = aRunner({ children: 1, heapMb: 32 });
  const story = JSON.parse(compiledText(DICE));
  const padded = (knots) => {
    const padding = Array.from({ length: knots }, (_, at) => [`k${at}`, ['^A room.', '\n', 'end', null]]);
    const root = story.root.with(-1, Object.fromEntries(padding));
    return createEdition('ink', false, JSON.stringify({ ...story, root }));
  };
  for (const knots of [8_000, 8_001, 8_002, 8_003, 8_000, 40_000])
    expect(await sandbox.start(padded(knots), '')).toMatchObject({ ok: true });
});

it.runIf(process.platform === 'linux')('does not count the time for which a process is not running', async () => {
  const idle = spawn('sleep', ['60']);
  onTestFinished(() => void idle.kill());
  const worked = startCpuClock(idle.pid);
  await sleep(200);
  expect(worked()).toBeLessThan(100);
});

describe('an untrusted story that misbehaves', () => {
  it.each([
    ['Loop', 'round in circles', {}],
    ['Print', 'more than fits', {}],
    ['Double', 'remember more', {}],
    ['Run out', 'ran out of content', {}],
    ...sweep(
      [],
      [
        ['Dawdle', 'took too long', { turnMs: 1_500 }],
        ['Hoard', 'too much memory', { heapMb: 24 }],
      ],
    ),
  ])('is stopped after %s, and the same save plays on', async (label, words, limits) => {
    const choose = await atTheMenu(aRunner(limits));
    expect(await choose(label)).toEqual(refusal(words));
    expect(await choose('Behave')).toMatchObject({ ok: true, scene: { text: 'You have 0 gold.' } });
  });

  it('holds one child and a short queue, while other stories play', async () => {
    const sandbox = aRunner({ children: 2, queueLength: 1 });
    const choose = await atTheMenu(sandbox);
    const stuck = [choose('Dawdle'), choose('Dawdle')];
    expect(await choose('Behave')).toEqual(refusal('busy'));
    expect(await Promise.race([...stuck, sandbox.start(editionOf(DICE), '')])).toMatchObject({ ok: true });

    await sandbox.close();
    expect(await Promise.all([...stuck, choose('Behave')])).toEqual(Array(3).fill(refusal('restarting')));
  });

  it('does not keep its other players waiting', async () => {
    const choose = await atTheMenu(aRunner({ queueMs: 1 }));
    expect(await Promise.race([choose('Dawdle'), choose('Behave')])).toEqual(refusal('busy'));
  });

  slowIt('rests where it keeps failing, while it and others play elsewhere', async () => {
    const sandbox = aRunner({ children: 1, turnMs: 500, overruns: 2 });
    const { state, scene } = await sandbox.start(unruly, '');
    const order: string[] = [];
    const choose = async (label, place) => {
      const { id } = scene.moves.find((move) => move.label === label);
      const played = await sandbox.step(unruly, state, { kind: 'move', id }, 'en', place);
      order.push(`${place} ${played.ok ? 'played' : played.cause}`);
      return played;
    };
    await Promise.all([...Array.from({ length: 4 }, () => choose('Dawdle', 'a')), choose('Behave', 'b')]);
    expect(order).toEqual(['a time', 'a time', 'b played', 'a resting', 'a resting']);
    expect(await choose('Behave', 'a')).toEqual(refusal('Try again in 5 min'));
    expect(await sandbox.start(editionOf(DICE), '', 'en', 'a')).toMatchObject({ ok: true });
  });

  it('is stopped while compiling, too', async () => {
    const compiler = createCompiler(1);
    onTestFinished(() => compiler.close());
    const sources = {
      kind: 'ink' as const,
      file: 'long.ink',
      content: 'A line of {1 + 1} words.\n'.repeat(20_000),
      includes: [],
    };
    expect(await compiler.compile(sources, false)).toMatchObject({
      ok: false,
      problems: [{ file: 'long.ink', message: expect.stringMatching(/^Compiling was stopped.*of CPU time/) }],
    });
  });
});

describe('a child process', () => {
  it('may not read files beside the code', () => {
    const script = `require('fs').readFileSync(${JSON.stringify(fixture)})`;
    const { stderr } = spawnSync(process.execPath, [...permissionFlags(), '-e', script], { encoding: 'utf8' });
    expect(stderr).toContain('ERR_ACCESS_DENIED');
  });

  slowIt('starts where node_modules is a link', async () => {
    const folder = tempFolder({ 'a.ink': 'Hi.\n-> END' });
    for (const name of ['dist', 'package.json', 'src/locales'])
      cpSync(packagePath(name), join(folder, name), { recursive: true });
    symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
    const { stdout } = spawnSync(process.execPath, ['dist/src/cli/main.js', 'graph', 'a.ink'], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(stdout).toContain('<svg');
  });

  slowIt('does not keep a bot alive that never closes its sandbox', async () => {
    const sandbox = pathToFileURL(packagePath('dist', 'src', 'sandbox', 'index.js'));
    const script = `import(${JSON.stringify(sandbox)})
      .then(({ createSandbox }) => createSandbox().start(${JSON.stringify(editionOf(DICE))}, ''))
      .then((played) => { process.exitCode = played.ok ? 42 : 1 })`;
    const bot = spawn(process.execPath, ['-e', script]);
    onTestFinished(() => void bot.kill());
    expect(await once(bot, 'exit')).toEqual([42, null]);
  });
});
