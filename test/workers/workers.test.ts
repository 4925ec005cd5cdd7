import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { primesFrom } from '../../src/primes/nth.js';
import { writeExport } from '../../src/workers/export.js';
import { createWorkers } from '../../src/workers/index.js';
import { lookUpPrimes } from '../../src/workers/primes.js';

it('says busy beyond its queue, keeps pictures apart, and recovers', async () => {
  const workers = createWorkers();
  onTestFinished(() => workers.close());
  const jobs = Array.from({ length: 10 }, () => workers.run('tableCsv', 2, 'ada'));
  const picture = workers.run('table', { rows: [2], columns: [2] }, 'bob');
  expect((await Promise.all(jobs)).map((result) => result === 'busy')).toEqual([...Array(9).fill(false), true]);
  expect(await picture).toBeInstanceOf(Uint8Array);
  expect(await workers.run('tableCsv', 2, 'ada')).toBeInstanceOf(Uint8Array);
});

it('gives a user one job at a time, lets others past, and goes on after a failure', async () => {
  const workers = createWorkers();
  onTestFinished(() => workers.close());
  let fail;
  const first = workers.runInPieces('tableCsv', 'ada', () => new Promise((_, reject) => (fail = reject)));
  let started = 0;
  const rest = Array.from({ length: 8 }, () => workers.runInPieces('table', 'ada', async () => ++started));
  const others = await Promise.all(Array.from({ length: 10 }, (_, user) => workers.run('tableCsv', 2, `${user}`)));
  expect(others.map((result) => result === 'busy')).toEqual([...Array(9).fill(false), true]);
  expect(started).toBe(0);
  fail(new Error('Broken'));
  await expect(first).rejects.toThrow('Broken');
  expect(await Promise.all(rest)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

it('writes an export whole across its pieces, plain up to the limit and compressed past it', async () => {
  const workers = createWorkers();
  onTestFinished(() => workers.close());
  const games = Array.from({ length: 33 }, (_, turn) => ({ turn, state: { name: 'Zoë' } }));
  const data = { userId: '1', games: games.map((game) => ({ ...game, state: JSON.stringify(game.state) })), finds: [] };
  const write = (limit): Promise<any> => writeExport(workers, '1', async () => data, limit);
  const { bytes } = await write(Infinity);
  expect(JSON.parse(bytes.toString())).toEqual({ ...data, games });
  expect((await write(bytes.length)).name).toBe('parlor-data.json');
  expect(gunzipSync((await write(bytes.length - 1)).bytes)).toEqual(bytes);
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
    expect(await lookUpPrimes(workers, first, 10, 'ada')).toEqual(primesFrom(first, 10));
    expect(asked).toBe(total);
  }
});
