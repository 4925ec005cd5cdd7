import { expect, it } from 'vitest';
import { DAY_MS, dayAt } from '../../../src/features/calendar/index.js';
import { streakOn } from '../../../src/features/daily/days.js';
import { rankWeek } from '../../../src/features/daily/leaderboard.js';

it('a streak is the days finished, and lasts until a second day in seven is missed', () => {
  const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  expect(
    ['2026-12-29', '2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streakOn(day, days)),
  ).toEqual([1, 3, 4, 4, 0]);
});

it.each([
  ['.', 0],
  ['x..', 1],
  ['x...', 0],
  ['xxx..x', 1],
  ['x.xxxxx.x', 1],
  ['x.xxxxxx.x', 8],
  ['x.x.x.x', 2],
])('the days %s, of which the last is today, are a streak of %i', (marks, streak) => {
  const days = marks.split('').flatMap((mark, index) => (mark === 'x' ? dayAt(index * DAY_MS) : []));
  expect(streakOn(dayAt((marks.length - 1) * DAY_MS), days)).toBe(streak);
});

const board = (scores) => Object.entries<number>(scores).map(([name, score]) => ({ userId: name, name, score }));

it('a week is the best five days by placing, whatever the scores', () => {
  const hard = board({ Ada: 2, Bob: 1, Cy: 1 });
  const week = rankWeek([board({ Bob: 9000, Ada: 5 }), ...Array(6).fill(hard)]);
  expect(week.map(({ rank, name, score }) => `${rank} ${name} ${score}`)).toEqual(['1 Ada 50', '2 Bob 46', '3 Cy 45']);

  const crowd = board(Object.fromEntries('abcdefghijkl'.split('').map((name, index) => [name, 100 - index])));
  expect(rankWeek([crowd]).map(({ score }) => score)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]);
});
