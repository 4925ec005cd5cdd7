import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findMisreadMarkdown } from '../../src/games/ink/check/markdown.js';
import { decodeText } from '../../src/text/decode.js';
import { packagePath } from '../../src/paths.js';
import { explore, follow } from '../games/ink/check/explore.js';

const read = (...path: string[]) => decodeText(readFileSync(packagePath(...path)));

const builtIn = readdirSync(packagePath('src', 'stories')).filter((name) => name.endsWith('.ink'));
it.each(builtIn)('%s has no fault', (name) => {
  const source = read('src', 'stories', name);
  const { faults, warnings } = explore(source, { moves: 3_000 });
  expect([...faults, ...warnings, ...findMisreadMarkdown(name, source)]).toEqual([]);
});

const SAMPLES = '../shared/ink-samples';
describe.skipIf(!existsSync(packagePath(SAMPLES)))(`published stories (skipped without ${SAMPLES})`, () => {
  it('finds the dead end in murder_scene.ink', () => {
    const source = read(SAMPLES, 'murder_scene.ink');
    const [fault] = explore(source, { moves: 2_000 }).faults;
    expect(() => follow(source, fault.replay)).toThrow('ran out of content');
  });

  it('reaches 315 of the 343 choices in TheIntercept.ink', () => {
    const { play, faults } = explore(read(SAMPLES, 'TheIntercept.ink'), { moves: 5_000 });
    expect(faults).toEqual([]);
    expect(play.choices.total).toBe(343);
    expect(play.choices.reached).toBeGreaterThanOrEqual(315);
  });

  it('searches the_cave.ink whole', () => {
    const { play } = explore(read(SAMPLES, 'the_cave.ink'), { moves: 10_000 });
    expect(play).toMatchObject({ method: 'exhaustive', choices: { reached: 23, total: 23 } });
  });
});
