import { expect, it } from 'vitest';
import { streakOn } from '../../src/sessions/days.js';

it('a streak is the days in a row, and lasts until a day is missed', () => {
  const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  expect(
    ['2026-12-29', '2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streakOn(day, days)),
  ).toEqual([1, 2, 3, 3, 0]);
});
