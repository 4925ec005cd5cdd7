import { expect, it, onTestFinished } from 'vitest';
import { shardOf } from '../../src/playground/loopback/snowflakes.js';
import { DAY_MS } from '../../src/features/calendar/index.js';
import { claimPost } from '../../src/features/daily/post-queries.js';
import { play, shortenManor, startPosting } from '../support/daily-post.js';
import { eventually } from '../support/player.js';

it('of several processes, only one that has the server sends its daily post', async () => {
  shortenManor();
  const { ada, guild, time, restart, launch, checked, sends, db } = await startPosting();
  await play(ada, 'Win');
  const ours = shardOf(guild.id, 2);
  await restart({ SHARD_COUNT: '2', SHARD_IDS: String(1 - ours) }, () => (time.now += DAY_MS));
  await checked();
  expect(sends()).toEqual([]);

  // As when a new process starts before the old one has stopped.
  const both = await Promise.all([1, 2].map(() => launch({ SHARD_COUNT: '2', SHARD_IDS: String(ours) })));
  async function stopping() {
    for (const each of both.splice(0)) await each.stop();
  }
  onTestFinished(stopping);
  await eventually(() => expect(sends()).not.toEqual([]));
  await stopping();
  expect(sends()).toHaveLength(1);

  const claims = await Promise.all(Array.from({ length: 8 }, () => claimPost(db(), guild.id, '2027-03-03', 0)));
  expect(claims.filter(Boolean)).toEqual([1]);
});
