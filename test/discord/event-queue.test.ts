import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createEventQueue } from '../../src/discord/event-queue.js';

it("starts a few on each turn without waiting for any to finish, and lets others past one user's burst", async () => {
  const enqueue = createEventQueue(2);
  const started: string[] = [];
  const hang = (user, name) => void enqueue(user, () => new Promise(() => started.push(name)));

  for (const name of 'abcdef') hang('ada', name);
  hang('bob', 'B');
  expect(started.join('')).toBe('ab');
  for (let turn = 0; turn < 4; turn++) await nextTurn();
  expect(started.join('')).toBe('abBcdef');
});

it('hands back each result and each failure', async () => {
  const enqueue = createEventQueue(1);
  const works = [() => Promise.resolve(1), () => Promise.reject(new Error('two')), () => Promise.resolve(3)];
  expect(await Promise.allSettled(works.map((work) => enqueue('ada', work)))).toMatchObject([
    { value: 1 },
    { reason: { message: 'two' } },
    { value: 3 },
  ]);
});
