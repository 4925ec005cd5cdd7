import { expect, it } from 'vitest';
import { createSpacing } from '../../src/discord/rate-limit.js';

it("spreads one user's burst, up to a longest wait, and delays nobody else", () => {
  let time = 0;
  const waitOf = createSpacing(() => time);
  const waits = Array.from({ length: 50 }, () => waitOf('ada'));
  expect([...waits.slice(0, 3), waits.at(-1), waitOf('bob')]).toEqual([0, 10, 20, 400, 0]);
  time = 410;
  expect(waitOf('ada')).toBe(0);
});
