import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { shardOf } from '../../src/playground/loopback/snowflakes.js';
import { lockUntilCommit, oneProcessAtATime } from '../../src/storage/lock.js';
import { SCHEMA_VERSION } from '../../src/storage/migrations/index.js';
import { inMaintenance } from '../../src/storage/postgres/index.js';
import { freshDatabase, openForTest } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { MANAGER } from '../support/managed.js';
import { startDiscord } from '../support/parlor.js';
import { eventually, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { PASSWORD, query } from './server.js';

const LONGER_THAN_ANY_TIMEOUT_MS = 2500;

describe('several processes on one database', () => {
  it('start together, register once, and share one game', async () => {
    const { discord, requests, ada, move, guild } = await startDiscord();
    const guilds = [guild, discord.addGuild('Twin Pines')];
    const inServer = move(
      ada,
      discord.addChannel(
        guilds.find(({ id }) => shardOf(id, 2) === 1)!,
        'games',
      ),
    );
    // DMs go to shard 0.
    const inDm = move(ada, discord.dmWith(ada.seat.user));
    const url = await freshDatabase();
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: url, RATE_LIMIT: '0' };
    const both = ['0', '1'].map((SHARD_IDS) =>
      runParlor(['start'], tempFolder(), { ...env, SHARD_IDS, SHARD_COUNT: '2' }),
    );
    await Promise.all(both.map((parlor) => parlor.printed(/Invite the bot/)));
    expect(requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);

    await Promise.all([inServer.run('daily'), inDm.run('daily')]);
    const turns = async () => (await query(url, 'select turn from sessions')).map(({ turn }) => turn);
    const [first] = await turns();
    await Promise.all([inServer.press('Use Ada'), inDm.press('Use Ada')]);
    expect(await turns()).toEqual([first + 1]);

    await inDm.run('daily');
    const { score } = await playToTheEnd(url, inDm, rotePlayer());
    expect(await both[0].kill('SIGTERM')).toBe(0);
    expect(textOf(await inServer.run('leaderboard'))).toContain(`>1  ${score}  Ada`);
    expect(await both[1].kill('SIGTERM')).toBe(0);
    for (const parlor of both) expect(parlor.output()).not.toMatch(new RegExp(`${PASSWORD}|"level":50`));
  });

  it('each apply a setting that another has saved', async () => {
    // A server's events reach one process, so each has a Discord of its own, with the same ids.
    const worlds = [await startDiscord(), await startDiscord()];
    const [first, second] = worlds;
    expect([second.guild.id, second.bob.id]).toEqual([first.guild.id, first.bob.id]);
    const DATABASE_URL = await freshDatabase();
    const both = worlds.map(({ discord }) =>
      runParlor(['start'], tempFolder(), {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL,
        RATE_LIMIT: '0',
      }),
    );
    await Promise.all(both.map((parlor) => parlor.printed(/Invite the bot/)));
    expect(textOf(await second.bob.run('adventure'))).toContain('The Manor');

    first.discord.setPermissions(first.guild, first.ada.seat.user, MANAGER);
    await first.ada.run('settings hide', { story: 'manor' });
    await first.ada.run('moderate bar', { user: first.bob.id });
    await eventually(async () => expect(textOf(await second.bob.run('help'))).toContain('barred you'));
    expect(textOf(await second.ada.start('manor'))).toContain('have hidden that story');
    for (const parlor of both) expect(await parlor.kill('SIGTERM')).toBe(0);
  });

  it('wait as long as a migration takes, and migrate once', async () => {
    const url = await freshDatabase();
    const { opening } = await inMaintenance(url, async (tx) => {
      await lockUntilCommit(tx, 'migrate');
      const all = Promise.all([1, 2, 3, 4].map(() => openForTest(url)));
      expect(await Promise.race([all, sleep(LONGER_THAN_ANY_TIMEOUT_MS, 'waiting')])).toBe('waiting');
      return { opening: all };
    });
    await opening;
    expect(await query(url, 'select version from schema_version')).toEqual([{ version: SCHEMA_VERSION }]);
  });

  it('take turns at work of one name, however long it takes and even if it fails', async () => {
    const url = await freshDatabase();
    const [one, two] = [await openForTest(url), await openForTest(url)];
    const events: string[] = [];
    let second: Promise<number> | undefined;
    const first = oneProcessAtATime(one, 'work', async () => {
      second = oneProcessAtATime(two, 'work', async () => events.push('second'));
      await sleep(LONGER_THAN_ANY_TIMEOUT_MS);
      events.push('first');
      throw new Error('failed');
    });
    await expect(first).rejects.toThrow('failed');
    await second;
    expect(events).toEqual(['first', 'second']);
  });
});
