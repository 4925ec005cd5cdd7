import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/locales/index.js';
import { MEMBER_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { listGuilds } from '../../src/storage/guilds.js';
import { MANAGER, startManaged } from '../support/managed.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';

const { CreatePublicThreads, SendMessagesInThreads } = PermissionFlagsBits;
const shown = async (player) => textOf(await player.run('settings show'));

describe('/settings', () => {
  it('and /moderate are for Manage Server, and for whoever the server grants them to', async () => {
    const { ada, discord, guild } = await startManaged();
    await expect(ada.run('settings show')).rejects.toThrow('lacks the permission');
    await expect(ada.run('moderate unbar', { user: 'Bob' })).rejects.toThrow('lacks the permission');
    for (const name of ['settings', 'moderate']) discord.grantCommand(guild, name, [ada.seat.user]);
    expect(await shown(ada)).toMatch(/Language:\*\* auto.*Cards:\*\* channel.*stories:\*\* none.*Integrations/s);
    expect(textOf(await ada.run('moderate unbar', { user: 'Bob' }))).toContain('is not barred');
  });

  it("belong to one server, survive a restart, and go with the server's data", async () => {
    const { mo, discord, guild, channel, restart, elsewhere, clock, db, actions } = await startManaged();
    const { options }: any = discord.commands(channel).find(({ name }) => name === 'settings');
    expect(options[1].options[0].choices.map(({ value }) => value)).toEqual(['auto', ...LANGUAGES]);

    await mo.run('settings language', { language: 'en' });
    await mo.run('settings cards', { where: 'private' });
    await mo.run('settings hide', { story: 'chest' });
    await mo.run('moderate bar', { user: 'Bob' });
    await restart();
    expect(await shown(mo)).toMatch(/English.*private.*The Chest.*Barred members:\*\* 1/s);
    await mo.run('settings language', { language: 'auto' });
    expect(await shown(mo)).toMatch(/auto.*private/s);
    expect(actions().map(({ action, by }) => [action, by])).toEqual(
      ['language', 'cards', 'hide', 'bar', 'language'].map((action) => [action, mo.id]),
    );
    const away = elsewhere(mo);
    discord.setPermissions({ ...guild, id: away.seat.channel.guildId! }, mo.seat.user, MANAGER);
    expect(await shown(away)).toMatch(/channel.*none.*Barred members:\*\* 0/s);

    discord.removeBot(guild);
    await eventually(async () => expect(await listGuilds(db())).toContainEqual({ id: guild.id, leftAt: clock.now }));
    clock.now += 7 * 86_400_000;
    await restart();
    await eventually(async () => expect(await db().selectFrom('server_settings').selectAll().execute()).toEqual([]));
  });

  it('names the permissions that threads need and lack', async () => {
    const { mo, discord, guild, move } = await startManaged();
    const both = CreatePublicThreads | SendMessagesInThreads;
    const where = (botPermissions) => move(mo, discord.addChannel(guild, 'games', { botPermissions }));
    const bare = where(MEMBER_PERMISSIONS & ~both);
    expect(await shown(bare)).not.toContain('lacks');
    expect(textOf(await bare.run('settings cards', { where: 'thread' }))).toContain(
      'Create Public Threads, Send Messages in Threads',
    );
    expect(await shown(where((MEMBER_PERMISSIONS | both) & ~CreatePublicThreads))).toContain(
      ': Create Public Threads.',
    );
    expect(await shown(where(MEMBER_PERMISSIONS | both))).not.toContain('lacks');
  });
});

describe('a hidden story', () => {
  it('is not offered, cannot be started in any way, and can be finished', async () => {
    const stories = { 'chest.ink': CHEST, 'chest-two.ink': '# title: Sequel\nHi.\n* [Bye] -> END' };
    const { ada, bob, mo, discord, elsewhere } = await startManaged({ stories });
    const suggested = async ({ seat }, name) =>
      ((await discord.autocomplete(seat, name, 'story', { story: 'chest' })) as any).choices.map(({ value }) => value);
    const picker = await bob.run('adventure');
    await enterVault(ada);
    const question = await ada.press('Restart');
    await mo.run('settings hide', { story: 'chest' });
    expect(textOf(await mo.run('settings hide', { story: 'chest' }))).toContain('already hidden');
    expect(textOf(await mo.run('settings hide', { story: 'nope' }))).toContain('no story called');

    expect(labelsOf(await bob.run('adventure'))).not.toContain('The Chest');
    for (const name of ['adventure', 'leaderboard']) expect(await suggested(bob, name)).toEqual(['chest-two']);
    expect(await suggested(mo, 'settings unhide')).toEqual(['chest']);
    expect(labelsOf(await ada.run('adventure'))).toContain('Resume The Chest');
    const notes = [
      await bob.start('chest'),
      await bob.start('The Chest', { party: true }),
      await bob.press('The Chest', picker),
      await ada.pressId(/^discard:/, question),
    ];
    await ada.start('chest');
    notes.push(await ada.press('Restart'));
    expect(textOf(await ada.press('Go home'))).toContain('Home Again');
    notes.push(await ada.press('Play again'));
    for (const note of notes)
      expect([isPrivate(note), textOf(note)]).toEqual([true, expect.stringContaining('have hidden that story')]);

    expect(textOf(await elsewhere(bob).start('chest'))).toContain('Who goes there?');
    await mo.run('settings unhide', { story: 'chest' });
    expect(textOf(await bob.start('chest'))).toContain('Who goes there?');
  });

  it('stops new dailies if it is the Manor, and resumes those begun', async () => {
    const { ada, bob, mo, clock } = await startManaged();
    await ada.run('daily');
    expect(textOf(await mo.run('settings hide', { story: 'manor' }))).toContain('/daily');
    expect(textOf(await bob.run('daily'))).toContain('have hidden the Manor');
    expect(textOf(await ada.run('daily'))).toContain('Daily Manor');
    clock.now += 86_400_000;
    expect(textOf(await ada.run('daily'))).toContain('have hidden the Manor');
    await eventually(() => expect(ada.visible().flatMap(labelsOf)).toContain("Resume yesterday's"));
  });
});

describe('/stories stats', () => {
  it("counts this server's games, endings and stopping places, and quotes no player", async () => {
    const chest = CHEST.replace('# ending: home =', '# ending: lost = Never Seen\n$&');
    const { ada, bob, mo, join, elsewhere } = await startManaged({
      stories: { 'chest.ink': chest },
      env: { GAME_EXPIRY_DAYS: '30' },
    });
    const stats = async (story) => textOf(await mo.run('stories stats', { story }));
    expect(await stats('chest')).toContain('No game of **The Chest**');

    await enterVault(ada);
    await ada.press('Go home');
    await enterVault(ada);
    await bob.start('chest');
    await bob.answer('Secret');
    await join('Cy').start('chest');
    await enterVault(elsewhere(ada));
    const text = await stats('chest');
    expect(text).toContain('Begun: 4 · Finished: 1 · Unfinished: 3');
    expect(text).toContain('Home Again: 1 (100%)\nNever Seen: 0 (0%)');
    expect(text).toContain('vault: 2 (67%)\nUnnamed scenes, such as the opening: 1 (33%)');
    expect(text).toMatch(/restarted game.*30 days/s);
    expect(text).not.toMatch(/Ada|Bob|Cy|Secret/);

    await ada.start('manor');
    expect(await stats('manor')).toContain('Ashgrave Manor: 1 (100%)');
  });

  it('counts a party as one game', async () => {
    const { ada, bob, mo } = await startManaged({ stories: { 'hi.ink': 'Hi.\n* [Bye] -> END' } });
    await ada.start('hi', { party: true });
    const card = () => ada.visible().findLast((message) => message.components?.length && !isPrivate(message));
    for (const [player, label] of [
      [bob, 'Join'],
      [ada, 'Start'],
      [ada, 'Bye'],
      [bob, 'Bye'],
    ] as const)
      await player.press(label, card());
    expect(textOf(await mo.run('stories stats', { story: 'hi' }))).toContain('Begun: 1 · Finished: 1');
  });
});

it("confirms a return to auto in the manager's own language", async () => {
  const { mo } = await startManaged();
  await mo.speak('de').run('settings language', { language: 'es' });
  expect(textOf(await mo.run('settings language', { language: 'auto' }))).toContain('Discord-Sprache');
});
