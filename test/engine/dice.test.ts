import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashSeed, roll } from '../../src/engine/dice.js';

it('rolls within the die, and keeps its state in 32 bits', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 1000 }), (seed, sides) => {
    const [value, dice] = roll(hashSeed(seed), sides);
    return Number.isInteger(value) && value >= 1 && value <= sides && dice === dice >>> 0;
  });
  fc.assert(property, { seed: 1 });
});

it('gives 10,000 consecutive seeds different dice', () => {
  expect(new Set(Array.from({ length: 10_000 }, (_, seed) => hashSeed(String(seed)))).size).toBe(10_000);
});

let dice = hashSeed('one game');
it.each([
  ['first rolls of consecutive seeds', (turn) => roll(hashSeed(String(turn)), 6)[0]],
  ['rolls within a game', () => ([, dice] = roll(dice, 6))[0]],
])('shows no pattern in pairs of %s', (_name, next) => {
  const pairs = Array(36).fill(0);
  for (let turn = 0; turn < 72_000; turn += 2) pairs[(next(turn) - 1) * 6 + next(turn + 1) - 1]++;
  expect(Math.min(...pairs)).toBeGreaterThan(880);
  expect(Math.max(...pairs)).toBeLessThan(1120);
});
