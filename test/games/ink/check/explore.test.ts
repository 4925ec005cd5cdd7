import { describe, expect, it } from 'vitest';
import { explore, follow } from './explore.js';
import { slowIt } from '../../../support/sweep.js';

const labels = ({ replay }) => replay.moves.map((move) => move.label ?? move.answer);
/** A counter that never repeats makes a story too big to search. */
const endless = (choices: string) =>
  `VAR n = 0\n- (hub)\n~ n++\n+ [Wait] -> hub\n+ [Pace]\n ~ n += 1000\n -> hub\n${choices}`;

describe('an exhaustive search', () => {
  it('finds a dead end, with its line and the shortest way there', () => {
    const source = '-> hall\n=== hall\n+ [Wait] -> hall\n* [Cellar] -> cellar\n+ [Leave] -> END\n=== cellar\nDark.';
    const { play, faults } = explore(source);
    expect(play.method).toBe('exhaustive');
    expect(faults).toMatchObject([{ kind: 'dead-end', after: { label: 'Cellar', file: 'story.ink', line: 4 } }]);
    expect(labels(faults[0])).toEqual(['Cellar']);
    expect(() => follow(source, faults[0].replay)).toThrow('ran out of content');
  });

  slowIt.each([
    ['loop', '* [Go] -> spin\n=== spin\n~ temp x = 1\n-> spin'],
    ['error', 'VAR zero = 0\nVAR to = 0\n* [Go] -> to'],
  ])('reports a %s within a turn', (kind, source) => {
    expect(explore(source, { moves: 20 }).faults).toMatchObject([{ kind, replay: { moves: [{ label: 'Go' }] } }]);
  });

  it('reports a cycle with no way out, at its entrance', () => {
    const { faults } = explore('* [Home] -> END\n* [Maze] -> maze\n=== maze\n{&Left|Right} {a|b|c}\n+ [On] -> maze');
    expect(faults).toMatchObject([{ kind: 'trap', replay: { moves: [{ label: 'Maze' }] } }]);
  });

  it.each(['hub > 5', 'hub % 7 == 6', 'TURNS() == 6', 'READ_COUNT(-> hub) == 6', 'TURNS_SINCE(-> top) == 6'])(
    'takes a loop that opens when %s for no trap',
    (condition) => {
      const { faults, play } = explore(`- (top)\n- (hub)\n+ [Wait] -> hub\n+ {${condition}} [Out] -> END`, {
        moves: 400,
      });
      expect(faults).toEqual([]);
      expect(play.choices.missed).toEqual([]);
    },
  );

  it('only warns of a cycle that an untried answer might leave', () => {
    const { faults, warnings } = explore(
      'VAR n = 0\n- (ask)\n+ [Root? # input: number n 1 to 9999]\n- {n * n == 1522756: -> END}\n~ n = 0\n-> ask',
    );
    expect(faults).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('No answer that was tried')]);
  });

  it('lists the choices and endings that cannot be reached, but no fallback choice', () => {
    const { play, faults } = explore(
      '# ending: a = A\n# ending: b = B\nVAR key = false\nHi.\n* {key} Open[] it # ending: b\n -> END\n* [Stay]\n Bye. # ending: a\n -> END\n* -> END',
    );
    expect(faults).toEqual([]);
    expect(play.choices).toMatchObject({ total: 2, reached: 1, missed: [{ label: 'Open', line: 5 }] });
    expect(play.endings.missed).toEqual([{ id: 'b', name: 'B' }]);
  });

  it('measures runs', () => {
    const { play } = explore('* [Short] -> END\n* [Long]\n* * [On]\n* * * [On] -> END');
    expect(play.lengths).toMatchObject({ min: 1, max: 3 });
    expect(play.sampled).toEqual([]);
  });
});

describe('typed answers', () => {
  it.each([
    ['VAR v = 0', 'number v 1 to 9999', 'v > 1984 && v < 1986', 1985],
    ['VAR v = 0', 'number v -500 to 500', 'v * v * v < -124999999', -500],
    ['VAR v = ""', 'text v', 'v == "open sesame"', 'open sesame'],
  ])('find the fault behind %s, %s, %s', (declaration, tag, condition, answer) => {
    const { faults, play } = explore(
      `${declaration}\n* [Say # input: ${tag}]\n- {${condition}: -> pit}\n-> END\n=== pit\nOh.`,
    );
    expect(faults.map(labels)).toEqual([[answer]]);
    expect(play.sampled).toEqual(['answers']);
  });
});

describe('guided play', () => {
  const source = endless(
    '* [Key] -> hub\n* (lamp) [Lamp] -> hub\n+ {lamp && n > 9000} [Down] -> pit\n+ [Leave] -> END\n=== pit\nOh.',
  );

  slowIt('takes over when the story is too big, and cuts the detours from a replay', () => {
    const { play, faults } = explore(source, { moves: 4_000 });
    expect(play.method).toBe('guided');
    expect(labels(faults[0]).sort()).toEqual(['Down', 'Lamp', ...Array(9).fill('Pace')]);
    expect(() => follow(source, faults[0].replay)).toThrow('ran out of content');
  });

  slowIt('gives the same report every time', () => {
    expect(explore(source, { moves: 500 })).toEqual(explore(source, { moves: 500 }));
  });

  it('stops early once everything is reached', () => {
    const { play } = explore('Rolled {RANDOM(1, 6)}.\n* [Stop] -> END', { moves: 1e6 });
    expect(play.moves).toBeLessThan(1_000);
  });

  it('finds a fault that needs a rare seed, and names the seed', () => {
    const rare = '* {RANDOM(1, 40) == 1} [Lucky] -> pit\n* [Leave] -> END\n=== pit\nOh.';
    const [fault] = explore(rare, { moves: 3_000 }).faults;
    expect(() => follow(rare, fault.replay)).toThrow('ran out of content');
  });

  it('warns when no run ends', () => {
    expect(explore(endless(''), { moves: 300 }).warnings).toEqual([
      expect.stringContaining('No run came to an ending'),
    ]);
  });
});

slowIt('wins, flees and loses a fight, and replays it round by round', () => {
  const source = `VAR health = 20
VAR fight_result = ""
* [Fight # fight: goblin]
- {fight_result}
* {fight_result == "won"} [Cheer] -> END
* {fight_result == "fled"} [Pant] -> END
* {fight_result == "lost"} [Fall] -> pit
=== pit
Oh.`;
  const { play, faults } = explore(source, { moves: 5_000 });
  expect(play.choices.missed).toEqual([]);
  expect(play.sampled).toEqual(['seeds', 'fights']);
  expect(play.lengths.median).toBeGreaterThan(2);
  expect(() => follow(source, faults[0].replay)).toThrow('ran out of content');
});
