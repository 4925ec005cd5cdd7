import { expect, it, onTestFinished } from 'vitest';
import { primesFrom } from '../../src/primes/nth.js';
import { createWorkers } from '../../src/workers/index.js';
import { lookUpPrimes } from '../../src/workers/primes.js';

it('says busy beyond its queue, keeps pictures apart, and recovers', async () => {
  const workers = createWorkers();
  onTestFinished(() => workers.close());
  const jobs = Array.from({ length: 10 }, () => workers.run('tableCsv', 2));
  const picture = workers.run('table', { rows: [2], columns: [2] });
  expect((await Promise.all(jobs)).map((result) => result === 'busy')).toEqual([...Array(9).fill(false), true]);
  expect(await picture).toBeInstanceOf(Uint8Array);
  expect(await workers.run('tableCsv', 2)).toBeInstanceOf(Uint8Array);
});

it('finds nearby primes without a worker, right up to the edges of what it has', async () => {
  let asked = 0;
  const workers: any = { run: async (_, { first, length }) => (asked++, primesFrom(first, length)) };
  for (const [first, total] of [
    [5124, 0],
    [5125, 1],
    [80_000, 2],
    [78_000, 2],
    [82_000, 2],
    [82_001, 3],
    [77_999, 4],
  ]) {
    expect(await lookUpPrimes(workers, first, 10)).toEqual(primesFrom(first, 10));
    expect(asked).toBe(total);
  }
});
