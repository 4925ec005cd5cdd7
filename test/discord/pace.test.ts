import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createPace } from '../../src/discord/pace.js';

it('starts a few on each turn, in order, without waiting for any to finish', async () => {
  const pace = createPace(2);
  const started = [];
  const hang = (name) => void pace(() => new Promise(() => started.push(name)));

  for (const name of 'abcde') hang(name);
  expect(started.join('')).toBe('ab');
  await nextTurn();
  hang('f');
  expect(started.join('')).toBe('abcd');
  await nextTurn();
  expect(started.join('')).toBe('abcdef');
  await nextTurn();
  hang('g');
  expect(started.join('')).toBe('abcdefg');
});

it('hands back each result and each failure', async () => {
  const pace = createPace(1);
  const works = [() => Promise.resolve(1), () => Promise.reject(new Error('two')), () => Promise.resolve(3)];
  expect(await Promise.allSettled(works.map(pace))).toMatchObject([
    { value: 1 },
    { reason: { message: 'two' } },
    { value: 3 },
  ]);
});
