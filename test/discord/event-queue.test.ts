import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createEventQueue } from '../../src/discord/event-queue.js';

it("starts a few on each turn without waiting for any to finish, and only one of any user's", async () => {
  const enqueue = createEventQueue(2);
  const started: string[] = [];
  const hang = (user, name) => void enqueue(user, () => new Promise(() => started.push(name)));

  for (const name of 'abcd') hang('ada', name);
  hang('bob', 'B');
  hang('cy', 'C');
  const turns = [started.splice(0).join('')];
  for (let turn = 0; turn < 3; turn++) turns.push(await nextTurn().then(() => started.splice(0).join('')));
  expect(turns).toEqual(['aB', 'Cb', 'c', 'd']);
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
