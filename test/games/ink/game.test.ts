import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shield } from '../../../src/text/shield.js';
import { gameOf, play, scenesOf } from './play.js';
import { slowIt } from '../../support/sweep.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/stories/${name}`, import.meta.url), 'utf8');

describe('a scene', () => {
  it('has paragraphs and moves, and gives a shortcut to its first taker', () => {
    expect(play('One.\nTwo.\n* [Biff # Shortcut : b]\n* Bob # shortcut: B\n* Griff # shortcut: G\n- -> END')).toEqual({
      text: 'One.\n\nTwo.',
      moves: [
        { id: '0', label: 'Biff', shortcut: 'B' },
        { id: '1', label: 'Bob' },
        { id: '2', label: 'Griff', shortcut: 'G' },
      ],
    });
  });

  it('may have no text, and equal labels', () => {
    const game = gameOf('* [Go] Left.\n* [Go] Right.\n- -> END');
    const state = game.start('');
    expect(game.view(state).text).toBe('');
    expect(game.view(game.step(state, { kind: 'move', id: '1' })).text).toBe('Right.');
  });

  it('does not mistake a declared ending for a reached one', () => {
    expect(play('# ending: won = You Won\nBye.\n-> END').ending).toEqual({ id: 'end', name: 'The End' });
  });

  it('ends with the latest ending tag, even one from an earlier turn, and the score', () => {
    const source = `# score: points\n# ending: a = A\n# ending: b = B\nVAR points = 0
      Hi. # ending: a\n* [On]\n- ~ points -= 3\n# ending: {points < 0:b|a}\n* [Out]\n- -> END`;
    expect(play(source, 'On').ending).toBeUndefined();
    expect(play(source, 'On', 'Out')).toMatchObject({ ending: { id: 'b', name: 'B' }, score: -3 });
  });
});

describe('a typed question', () => {
  const asking = (tag) => `VAR s = ""\nVAR n = 0\n* [Skip]\n+ [Well? # input: ${tag}]\n- {s}{n > 2000: late}\n-> END`;

  it.each([
    ['name s', { kind: 'name', maxLength: 32 }],
    ['text s', { kind: 'text', maxLength: 100 }],
    ['TEXT  s  MAX 200', { kind: 'text', maxLength: 200 }],
    ['number n', { kind: 'number', min: -2147483648, max: 2147483647 }],
    ['number n -40 to -1', { kind: 'number', min: -40, max: -1 }],
  ])('is asked by "%s", beside the other moves', (tag, question) => {
    const scene = play(asking(tag));
    expect(scene.question).toEqual({ prompt: 'Well?', ...question });
    expect(scene.moves).toEqual([{ id: '0', label: 'Skip' }]);
  });

  it.each(['Zoë 👩‍🚀', '{n} -> END', '^2.0f', '12', shield('*@everyone* # x')])('keeps %j as text', (answer) => {
    const source = 'VAR s = ""\n+ [Who? # input: text s]\n-\n+ [On]\n- {s}';
    expect(play(source, answer, 'On').text).toBe(answer);
  });

  it('takes a number as a number, and never as a string', () => {
    expect(play(asking('number n'), 2020).text).toBe('late');
    expect(() => play(asking('number n'), '2020')).toThrow('does not offer that answer');
  });

  it('cannot be skipped by naming its choice as a move', () => {
    const game = gameOf(asking('text s'));
    expect(() => game.step(game.start(''), { kind: 'move', id: '1' })).toThrow('does not offer that move');
  });

  it('must be the only one', () => {
    expect(() => play('VAR s = ""\n* [A # input: text s]\n* [B # input: text s]\n- -> END')).toThrow('two typed');
  });
});

describe('saves', () => {
  const DICE = 'VAR total = 0\n- (top)\n~ total += RANDOM(1, 1000000)\n{total} {~a|b|c}\n+ [Roll] -> top';
  const ROLL = { kind: 'move', id: '0' };

  it('depend on the seed and the moves, and not on who else is playing', () => {
    const [alone, shared] = [gameOf(DICE), gameOf(DICE)];
    const state = shared.start('mine');
    const before = structuredClone(state);
    scenesOf(shared, ['Roll', 'Roll'], 'theirs');
    expect(shared.step(state, ROLL)).toEqual(alone.step(alone.start('mine'), ROLL));
    expect(state).toEqual(before);
    expect(shared.start('mine')).toEqual(before);
  });

  it('roll unrelated numbers for consecutive seeds', () => {
    const game = gameOf('{RANDOM(1, 1000000)}');
    const rolls = Array.from({ length: 200 }, (_, seed) => Number(game.view(game.start(String(seed))).text));
    expect(new Set(rolls.slice(1).map((value, at) => value - rolls[at])).size).toBeGreaterThan(195);
  });

  it('keep a whole float a float', () => {
    expect(play('VAR x = 0.5\n{7 / 2.0}\n~ x = 2.0\n* [On] {7 / x} {7 / 2.0}\n-> END', 'On').text).toBe('3.5 3.5');
  });

  it('keep text that looks like a float in a list', () => {
    expect(play('* Sizes 1, 2.0, 3\n-> END', 'Sizes 1, 2.0, 3').text).toBe('Sizes 1, 2.0, 3');
  });

  it('from format 1 still load, and a newer format is refused with both numbers', () => {
    const game = gameOf(DICE);
    const saved = JSON.parse(fixture('save-1.json'));
    // The same roll as a new game's, with the shuffle that it began with.
    expect(game.step(saved, ROLL).scene).toEqual({ ...scenesOf(game, ['Roll'], 'fixture')[1], text: '798640 b' });
    expect(() => game.step({ ...saved, version: 2 }, ROLL)).toThrow('format 2, not 1');
  });
});

it('calls the ink fallback of an EXTERNAL, once', () => {
  const source = 'EXTERNAL ring()\nVAR rings = 0\nHi.\n~ ring()\n{rings}\n-> END\n=== function ring()\n~ rings++';
  expect(play(source).text).toBe('Hi.\n\n1');
});

slowIt.each([
  ['Loop', 'loop'],
  ['Print', 'output'],
  ['Print one line', 'output'],
  ['Offer', 'output'],
  ['Double', 'memory'],
  ['Run out', 'dead-end'],
  ['Blunder', 'error'],
])('stops the turn after %s, and leaves nothing behind for the next player', (label, reason) => {
  const game = gameOf(fixture('misbehaving.ink'));
  const waiting = game.start('next player');
  expect(() => scenesOf(game, [label])).toThrow(expect.objectContaining({ name: 'StoryFault', reason }));
  expect(game.view(game.step(waiting, { kind: 'move', id: '0' })).text).toBe('You have 0 gold.');
});

slowIt('gives each turn a budget of its own', () => {
  const source = 'VAR n = 0\n- (top)\n~ n++\n{n % 5000 != 0:-> top}\n{n}\n+ [On] -> top';
  expect(play(source, 'On', 'On', 'On', 'On').text).toBe('25000');
});
