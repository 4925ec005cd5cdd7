import { expect, it } from 'vitest';
import { measure } from '../engine/typing/corpus/measure.js';

// Floors just under today's shares. The other languages type at English prose, which Parlor does not translate.
it.each([
  ['en', 0.785, 0.945],
  ['de', 0.48, 0.54],
  ['es', 0.5, 0.69],
  ['fr', 0.38, 0.58],
  ['ja', 0.55, 0.66],
  ['pt-BR', 0.41, 0.45],
  ['ru', 0.44, 0.48],
])('plays no wrong move of the %s replies, and understands as many as before', async (language, played, offered) => {
  const result = await measure(new URL(`../engine/typing/corpus/${language}.txt`, import.meta.url), language);
  expect(result.wrong).toEqual([]);
  expect(result.played).toBeGreaterThanOrEqual(played);
  expect(result.playedOrOffered).toBeGreaterThanOrEqual(offered);
});
