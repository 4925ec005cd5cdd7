import { expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { eventually } from '../support/player.js';

it("logs a server's removal, return and purge once each, by its id alone", async () => {
  let now = 0;
  const { discord, guild, logs, restart } = await startParlor({ now: () => now });
  const lines = () => logs.filter(({ guildId }) => guildId === guild.id);
  const logged = (count) => eventually(() => expect(lines()).toHaveLength(count));
  // Stopping waits until the server has been stored.
  await restart();
  discord.removeBot(guild);
  await logged(1);
  discord.addBot(guild);
  await logged(2);
  discord.removeBot(guild);
  await logged(3);
  now = 7 * 86_400_000;
  await restart();
  await restart();

  expect(lines().map(({ level, msg }) => `${level} ${msg}`)).toEqual([
    '30 removed from a server; its data is deleted in 7 days',
    '30 back in a server; its data is kept',
    '30 removed from a server; its data is deleted in 7 days',
    '30 deleted the data of a server that removed the bot',
  ]);
  expect(JSON.stringify(lines())).not.toContain('Hill Valley');
});
