import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { listGuilds } from '../../src/storage/guilds.js';
import { startParlor } from '../support/parlor.js';
import { eventually, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const DAY = 86_400_000;

async function played(options = {}) {
  const clock = { now: 0 };
  const parlor = await startParlor({ stories: { 'chest.ink': CHEST }, now: () => clock.now, ...options });
  const { ada, bob } = parlor;
  await enterVault(ada);
  await ada.press('Go home');
  await enterVault(bob);
  const db = () => parlor.running.bot.db;
  const count = async (table) => (await db().selectFrom(table).selectAll().execute()).length;
  const leftAt = (time) => eventually(async () => expect((await listGuilds(db()))[0].leftAt).toBe(time));
  /** The second restart waits for the housekeeping of the first. */
  const later = async (time: number) => {
    clock.now = time;
    await parlor.restart();
    await parlor.restart();
    return count('sessions');
  };
  return { ...parlor, parlor, count, leftAt, later };
}

describe("a server's data", () => {
  slowIt('goes seven days after the bot is removed; players keep their endings', async () => {
    const { ada, discord, guild, count, leftAt, later, move } = await played();
    discord.setPermissions(guild, ada.seat.user, PermissionFlagsBits.Administrator);
    await ada.run('stories add', { file: { name: 'own.ink', data: Buffer.from('Hi.\n* [Bye] -> END') } });
    discord.removeBot(guild);
    await leftAt(0);
    expect([await later(7 * DAY - 1), await count('uploads')]).toEqual([2, 1]);
    expect(await later(7 * DAY)).toBe(0);
    expect(
      await Promise.all(['uploads', 'rankings', 'ranking_counts', 'cards', 'guilds', 'editions'].map(count)),
    ).toEqual([0, 0, 0, 0, 0, 1]);
    expect(textOf(await move(ada, discord.dmWith(ada.seat.user)).run('profile'))).toContain('Home Again');
  });

  it('goes if the bot was removed while it was down', async () => {
    const { discord, guild, parlor, later } = await played();
    await parlor.running.stop();
    parlor.running.stop = async () => {};
    discord.removeBot(guild);
    expect([await later(DAY), await later(8 * DAY - 1), await later(8 * DAY)]).toEqual([2, 2, 0]);
  });

  it('stays if the bot is invited back', async () => {
    const { discord, guild, leftAt, later } = await played();
    discord.removeBot(guild);
    await leftAt(0);
    discord.addBot(guild);
    await leftAt(null);
    expect(await later(30 * DAY)).toBe(2);
  });

  slowIt('stays while the server is merely unavailable', async () => {
    const { discord, guild, parlor, leftAt, later } = await played({ guildWaitMs: 500 });
    discord.setUnavailable(guild, true);
    await eventually(() => expect(parlor.running.client.guilds.cache.get(guild.id)!.available).toBe(false));
    await parlor.restart();
    await leftAt(null);
    discord.setUnavailable(guild, false);
    expect(await later(30 * DAY)).toBe(2);
  });
});

describe('idle games', () => {
  it('are kept for ever by default', async () => {
    expect(await (await played()).later(10_000 * DAY)).toBe(2);
  });

  it('expire if the operator says so, and leave their results', async () => {
    const { later, count, bob } = await played({ env: { GAME_EXPIRY_DAYS: '30' } });
    expect([await later(30 * DAY), await later(30 * DAY + 1), await count('results')]).toEqual([2, 0, 1]);
    expect(textOf(await bob.press('Go home'))).toContain('no longer saved');
  });
});
