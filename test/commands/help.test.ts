import { expect, it } from 'vitest';
import { startManaged } from '../support/managed.js';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';

it('/help describes every registered command', async () => {
  const { ada, discord, channel } = await startParlor();
  const help = textOf(await ada.run('help'));
  const registered = discord.commands(channel);
  expect(registered.length).toBeGreaterThan(3);
  for (const { name, description } of registered) expect(help).toContain(`/${name}\n${description}`);
});

it.each(['help', 'adventure'])('/%s leads to the daily, a raid and a rally, alone and together', async (name) => {
  const { ada, bob, mo } = await startManaged();
  const shown = await ada.run(name);
  expect(textOf(shown)).toMatch(/Play alone[^]*\/daily[^]*Play together[^]*\/raid[^]*\/rally/);
  expect(textOf(await ada.press("Today's Manor", shown))).toContain('Daily Manor');
  const lobby = await ada.press('Start a raid', shown);
  expect(labelsOf(bob.current(lobby.id))).toContain('Join');
  const rally = await ada.press('Start a rally', shown);
  expect(labelsOf(bob.current(rally.id))).toContain('Ping-Pong');

  await mo.run('settings hide', { story: 'manor' });
  expect(labelsOf(await ada.run(name))).not.toContain("Today's Manor");
});

it('/help opens the picker, which offers only stories for a seed', async () => {
  const { ada } = await startParlor();
  expect(labelsOf(await ada.press('Stories', await ada.run('help')))).toContain('The Manor');
  expect(labelsOf(await ada.run('adventure', { seed: '1' }))).not.toContain("Today's Manor");
});

it('/help names no hidden story, nor a command that plays only one', async () => {
  const { ada, mo, elsewhere } = await startManaged();
  for (const story of ['manor', 'time-machine', 'raid', 'rally']) await mo.run('settings hide', { story });
  const help = textOf(await ada.run('help'));
  expect(help).toContain('/adventure');
  expect(help).not.toMatch(/manor|time-machine|\/daily|\/raid|\/rally/i);
  expect(textOf(await elsewhere(ada).run('help'))).toContain('story:time-machine');
});
