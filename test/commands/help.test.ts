import { expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { textOf } from '../support/player.js';

it('/help describes every registered command', async () => {
  const { ada, discord, channel } = await startParlor();
  const help = textOf(await ada.run('help'));
  const registered = discord.commands(channel);
  expect(registered.length).toBeGreaterThan(3);
  for (const { name, description } of registered) expect(help).toContain(`/${name}\n${description}`);
});
