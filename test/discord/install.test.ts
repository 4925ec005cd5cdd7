import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { startLoopback } from '../../src/playground/loopback/index.js';
import { MEMBER_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startParlor } from '../support/parlor.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';

const INVITE = /authorize\?client_id=\d+&scope=bot/;

it('sends pictures, downloads and the export without Attach Files', async () => {
  const { discord, guild, join } = await startParlor();
  const cy = join('Cy', discord.addChannel(guild, 'plain', { botPermissions: Can.ViewChannel }));
  const table = await cy.run('primes', { count: '11' });
  const messages = [table, await cy.press('Download', table), await cy.press('Export', await cy.run('privacy'))];
  expect(messages.map(({ attachments }) => attachments.length)).toEqual([1, 1, 1]);
});

it('defers before a large file', async () => {
  const { ada, discord } = await startParlor();
  await ada.run('primes', { count: '30' });
  expect((await discord.command(ada.seat, 'primes', { count: '30' })).kind).toBe('defer');
  await eventually(() => expect(ada.visible().map(({ attachments }) => attachments.length)).toEqual([1, 1]));
});

it('names at start-up the switches that keep it from working', async () => {
  const options = { endpointUrl: true, codeGrant: true, ackDeadlineMs: 50, expectErrors: true };
  const { ada, discord, logs, launch } = await startParlor(options);
  expect((await discord.command(ada.seat, 'help')).kind).toBe('silence');

  const closed = await startLoopback({ guildInstall: false });
  onTestFinished(() => closed.close());
  await expect(launch({ DISCORD_TOKEN: closed.token, DISCORD_API_URL: closed.apiUrl })).rejects.toThrow(
    'Guild Install',
  );
  const errors = logs.filter(({ level }) => level >= 50).map(({ msg }) => msg);
  expect(errors).toEqual(['Endpoint URL', 'Code Grant', 'Guild Install'].map((name) => expect.stringContaining(name)));
});

it('says so where a user install could show a lobby or a share to nobody', async () => {
  const { discord, join, databaseUrl } = await startParlor();
  const away = discord.addGuild('Away', { botIsMember: false });
  const cy = join('Cy', discord.addChannel(away, 'chat'));
  await cy.run('daily');
  await playToTheEnd(databaseUrl, cy, rotePlayer());
  const last = cy.card;
  const ways = [
    () => cy.press('Share', last),
    () => cy.start('time-machine', { party: true }),
    () => cy.run('raid'),
    () => cy.run('rally'),
  ];

  discord.setPermissions(away, cy.seat.user, MEMBER_PERMISSIONS & ~Can.UseExternalApps);
  for (const way of ways) {
    const answer = await way();
    expect(answer.content).toContain('Use External Apps');
    expect(labelsOf(answer)).toEqual([]);
  }
  discord.setPermissions(away, cy.seat.user, MEMBER_PERMISSIONS);
  for (const way of ways) expect(isPrivate(await way())).toBe(false);
});

it('gives the invite link, and asks for no permission, where it was added without the bot scope', async () => {
  const { discord, join } = await startParlor();
  const guild = discord.addGuild('Bare', { commandsOnly: true });
  const cy = join('Cy', discord.addChannel(guild, 'chat'));
  discord.setPermissions(guild, cy.seat.user, Can.Administrator);
  const answers = [
    await cy.start('time-machine'),
    await cy.run('settings cards', { where: 'thread' }),
    await cy.run('settings daily', { channel: 'chat' }),
  ];
  for (const answer of answers) {
    expect(textOf(answer)).toMatch(INVITE);
    expect(textOf(answer)).not.toMatch(/lack|permission[^s]/);
  }
  discord.addBot(guild);
  expect(textOf(await cy.start('time-machine'))).not.toMatch(INVITE);
});
