import { beforeAll, describe, expect, it } from 'vitest';
import { parserKind, transcriptOf } from '../../../src/games/parser/kind.js';
import { withEntry } from '../../../src/games/parser/state.js';
import { shield, toPlain } from '../../../src/text/shield.js';
import { LAMP, LAMP_3 } from '../../support/parser.js';
import { slowIt, sweep } from '../../support/sweep.js';

describe.each(sweep([5], [5, 3]))('a version %i game', (version) => {
  let game;
  let opening;
  beforeAll(async () => {
    game = await parserKind.load(version === 5 ? LAMP : LAMP_3);
    opening = game.start('a');
  });
  const step = (state, value: string, more = {}) =>
    JSON.parse(JSON.stringify(game.step(state, { kind: 'answer', value: shield(value), ...more })));
  const after = (commands: string, from = opening) =>
    commands.split(', ').reduce((state, each) => step(state, each), from);
  const textOf = (state) => toPlain(game.view(state).text);
  const labelsOf = (state) => game.view(state).moves.map(({ label }) => label);

  it('keeps its saves after quitting, until the player ends it', () => {
    const quit = after('n, save, hall, s, restore, cancel, quit, yes');
    expect(labelsOf(quit)).toEqual(['hall', 'End the game']);
    expect(game.view(step(quit, 'hall')).heading).toBe(game.view(after('n')).heading);
    expect(game.view(game.step(quit, { kind: 'move', id: 'cancel' })).ending).toBeDefined();
  });

  it('shows its room, score and moves, and ends with them', () => {
    expect(game.view(after('n, take, u, light'))).toMatchObject({
      heading: 'Lamp Room',
      status: expect.stringMatching(/^Score:? 15 · Moves:? 4$/),
      ending: { name: 'The End' },
      moves: [],
    });
  });

  it('hears what was typed, with straight quotes', () => {
    expect(textOf(after('shout “it’s” *<a_b>*'))).toContain(`The cliffs answer: "it's" *<a_b>*`);
  });

  it('rolls by its seed, whoever else has played on the machine', () => {
    const first = after('roll');
    const second = after('roll', first);
    const other = after('n, take, pebble, roll', game.start('b'));
    expect(after('roll', first)).toEqual(second);
    expect(after('roll', game.start('a'))).toEqual(first);
    expect(new Set([first.text, second.text, other.text]).size).toBe(3);
    expect(textOf(after('i', second))).toContain('Pebbles: 0. Matches: none.');
  });

  it('keeps five saves by name, and then only replaces one', () => {
    const full = after('save, a, pebble, save, b, save, c, save, d, save, e, pebble, save');
    expect(labelsOf(full)).toEqual([...'abcde'.split('').map((name) => `Replace ${name}`), 'Cancel']);
    const refused = after('f', full);
    expect(textOf(refused)).toContain('All 5 saves are in use');
    const asking = after('A, pebble, restore', refused);
    expect(labelsOf(asking)).toEqual(['b', 'c', 'd', 'e', 'A', 'Cancel']);
    expect(textOf(after('f', asking))).toContain('No save has that name');
    expect(textOf(after('a, i', asking))).toContain('Pebbles: 2');
    expect(textOf(after('b, i', asking))).toContain('Pebbles: 1');
    for (const [state, text] of [
      [asking, 'Not restored.'],
      [full, 'Not saved.'],
    ])
      expect(textOf(game.step(state, { kind: 'move', id: 'cancel' }))).toBe(text);
  });

  it('says so if there is nothing to restore, and plays on', () => {
    expect(textOf(after('restore'))).toMatch(/Not restored.*no save yet/s);
    expect(textOf(after('restore, pebble'))).toContain('number 1');
  });

  it('keeps its saves over its own restart', () => {
    const again = after('pebble, save, a, restart');
    expect(textOf(after('i', again))).toContain('Pebbles: 0');
    expect(textOf(after('restore, a, i', again))).toContain('Pebbles: 1');
  });

  it('lets no member but the host restart, restore or quit', () => {
    const saved = after('save, a, pebble');
    const tries = [
      [saved, 'restart'],
      [saved, 'restore'],
      [after('restore', saved), 'a'],
      [after('quit', saved), 'yes'],
      [saved, 'row'],
    ];
    for (const [state, command] of tries) {
      expect(step(state, command, { isHost: false })).toMatchObject({ notice: 'host-only', snapshot: state.snapshot });
      expect(step(state, command, { isHost: true }).notice).toBeUndefined();
    }
  });

  it.runIf(version === 5)("lets a member press the key after a game's last words", () => {
    const last = game.step(after('swim'), { kind: 'move', id: 'type:space', isHost: false });
    expect(game.view(last).ending).toBeDefined();
  });

  slowIt('keeps the last 200 moves for its transcript', () => {
    const state = after(Array(205).fill('pebble').join(', '));
    const moves = transcriptOf(JSON.stringify(state), game.view(state)).trim().split('\n\n');
    expect(moves).toEqual(Array.from({ length: 200 }, (_, at) => `> pebble\nYou pocket pebble number ${at + 6}.`));
  });
});

it("drops a transcript's oldest moves once it is very long", () => {
  const long = (command: string) => ({ command, text: 'x'.repeat(40_000) });
  const kept = 'abcdefg'.split('').map(long).reduce(withEntry, []);
  expect(kept.map(({ command }) => command).join('')).toBe('cdefg');
});
