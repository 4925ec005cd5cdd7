import { expect, it } from 'vitest';
import { scenesOf } from '../games/ink/play.js';
import { builtIn } from './built-in.js';

const { compiled, game } = await builtIn('time-machine');
const travel = (...replies) => scenesOf(game, ['Zoë', ...replies]);

const ROUTES: [id: string, replies: (string | number)[], words: string][] = [
  ['manure', [2015, 'B', 'S'], 'manure'],
  ['chicken', [2015, 'B', 'R'], "your son's"],
  ['framed', [2015, 'G', 'I'], 'robbery'],
  ['hoverboard', [2015, 'G', 'O'], 'manure'],
  ['long-way', [1999, 'Calvin'], 'Welcome to the future, Calvin!'],
  ['stuck', [1960, 'Y'], '1955'],
  ['unborn', [1960, 'N'], 'never born'],
  ['home', [1960, 'S'], 'home'],
  ['horses', [1885, 'H'], 'never reach 88'],
  ['moonshine', [1885, 'M'], 'Stranded'],
  ['doc-stays', [1885, 'T', 'T'], 'we stayed'],
  ['heartbreak', [1885, 'T', 'L'], 'Heartbroken'],
];

it('compiles cleanly, and declares exactly the twelve endings below', () => {
  const { info, problems } = compiled;
  expect(problems).toEqual([]);
  expect(info.endings.map(({ id }) => id)).toEqual(ROUTES.map(([id]) => id));
});

it('asks the name, then the year', () => {
  expect(travel().map(({ question }) => question)).toMatchObject([
    { kind: 'name' },
    { kind: 'number', min: 1, max: 9999 },
  ]);
});

it.each(ROUTES)('reaches %s by %j, with points, on cards that fit a phone', (id, replies, words) => {
  const scenes = travel(...replies);
  expect(scenes.at(-1)).toMatchObject({ ending: { id }, text: expect.stringContaining(words) });
  expect(scenes.at(-1).score).toBeGreaterThan(0);
  expect(scenes.slice(-2).some(({ text }) => text.includes('Zoë'))).toBe(true);
  for (const { text, moves } of scenes) {
    expect(text.length).toBeLessThan(400);
    for (const { label } of moves) expect(label.length).toBeLessThan(35);
  }
});

it.each([
  [
    [1, 1954],
    ['Horses', 'Moonshine', 'Train'],
  ],
  [
    [1955, 1984],
    ['Yes', 'No', 'Set her up with George'],
  ],
  [[1985, 2014], ['What name will you live under?']],
  [
    [2015, 9999],
    ['Biff', 'Griff'],
  ],
])('offers the years %j the options %j', (years, options) => {
  for (const year of years) {
    const { moves, question } = travel(year).at(-1);
    expect(question ? [question.prompt] : moves.map(({ label }) => label)).toEqual(options);
  }
});

it('varies with the seed', () => {
  const openings = Array.from({ length: 30 }, (_, seed) => scenesOf(game, [], String(seed))[0].text);
  expect(new Set(openings).size).toBe(3);
});
