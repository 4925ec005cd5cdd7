import { PermissionFlagsBits } from 'discord.js';
import { expect, it } from 'vitest';
import { daily } from '../../src/features/daily/index.js';
import { forgetUser } from '../../src/features/privacy/data.js';
import { INVITE_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { play, shortenManor, startPosting } from '../support/daily-post.js';
import { eventually, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const plain = (message) => textOf(message).replace(/[\u2066-\u2069]/g, '');
const stamp = (time: string) => `<t:${Date.parse(time) / 1000}:R>`;

it("the daily follows the server's date, and no zone, server or deletion gives a second attempt at one", async () => {
  shortenManor();
  const { ada, bob, mo, discord, elsewhere, running, time } = await startPosting();
  const moveTo = async (zone) => textOf(await mo.run('settings timezone', { zone }));
  expect(await discord.autocomplete(mo.seat, 'settings timezone', 'zone', { zone: 'kirit' })).toMatchObject({
    choices: [{ name: 'Pacific/Kiritimati · 02:00', value: 'Pacific/Kiritimati' }],
  });
  expect(await moveTo('EST')).toContain("is not a time zone's name");
  expect(await moveTo('Pacific/Kiritimati')).toContain(
    `2027-03-02 02:00. The next house opens ${stamp('2027-03-02T10:00Z')}`,
  );
  await play(ada, 'Win');
  await play(bob, 'Win');
  expect(textOf(await ada.run('leaderboard'))).toMatch(/03-02\n```\n>1  1200  Ada/);
  expect(textOf(await ada.run('profile'))).toContain('1-day streak');

  await moveTo('Etc/GMT+12');
  expect(textOf(await ada.run('leaderboard'))).toMatch(/03-01\nNo scores yet/);
  await play(bob, 'Fall');
  await forgetUser(running.bot, bob.id);
  expect(textOf(await bob.run('daily'))).toContain("You have had today's attempt");
  time.now = Date.parse('2027-03-02T12:00Z');
  expect(textOf(await elsewhere(ada).run('daily'))).toContain("That was today's attempt");

  time.now = Date.parse('2027-03-03T11:59Z');
  await daily.sweep!(running.bot, 0);
  expect(textOf(await bob.run('daily'))).toContain(
    `today's attempt. The next house opens ${stamp('2027-03-03T12:00Z')}`,
  );
  const pins = running.bot.db.selectFrom('daily_editions').select('day').where('day', '<', '2027-03-03');
  expect(await pins.execute()).toEqual([{ day: '2027-03-02' }]);
});

slowIt(
  'a post with a role is a reminder at its hour, and names a deadly room only once the house has closed',
  async () => {
    shortenManor();
    const { ada, mo, join, discord, guild, time, checked, nextDay, posts } = await startPosting();
    const role = discord.addRole(guild, [], { mentionable: true });
    await play(ada, 'Drown');
    await play(join('@everyone'), 'Drown');
    expect(textOf(await mo.run('settings daily', { role: role.id, hour: 9 }))).toContain(stamp('2027-03-02T09:00Z'));
    time.now = Date.parse('2027-03-02T08:59Z');
    await checked();
    expect(posts()).toEqual([]);
    time.now += 60_000;
    for (const count of [1, 2, 3]) {
      await eventually(() => expect(posts()).toHaveLength(count));
      if (count < 3) await nextDay();
    }
    for (const post of posts()) {
      expect(post).toMatchObject({ mention_roles: [role.id], mentions: [], mention_everyone: false });
      expect(post.components[0].components).toMatchObject([{ custom_id: 'play-daily' }]);
    }
    expect(posts().map((post) => /Deadliest.*/.exec(plain(post))?.[0])).toEqual([
      undefined,
      undefined,
      'Deadliest room on 2027-03-01: **Well**, with 2 deaths.',
    ]);
  },
);

it('/settings says when the ping would reach nobody', async () => {
  const { mo, discord, guild, news, nextDay, posts } = await startPosting();
  const show = async () => textOf(await mo.run('settings show'));
  const role = discord.addRole(guild, []);
  expect(textOf(await mo.run('settings daily', { role: role.id }))).toContain(
    `will not let Parlor ping <@&${role.id}>`,
  );
  await nextDay();
  discord.setBotPermissions(news, INVITE_PERMISSIONS | PermissionFlagsBits.MentionEveryone);
  expect(await show()).not.toContain('⚠');
  await nextDay();
  discord.deleteRole(guild, role);
  expect(await show()).toContain('role has been deleted');
  await nextDay();
  await mo.run('settings daily', { role: '@everyone' });
  await nextDay();
  expect(posts().map((post) => post.mention_everyone || post.mention_roles)).toEqual([[], [role.id], [], true]);

  expect(textOf(await mo.run('settings daily', { channel: 'news' }))).toContain('pings nobody');
  await mo.run('settings daily');
  expect(textOf(await mo.run('settings daily', { hour: 5 }))).toContain('needs a `channel`');
});

slowIt('a change of zone in mid-day sends the post that it jumps over, and none twice', async () => {
  shortenManor();
  const { ada, mo, time, checked, posts } = await startPosting();
  await mo.run('settings daily', { hour: 20 });
  await play(ada, 'Win');
  time.now = Date.parse('2027-03-02T13:00Z');
  for (const zone of ['Pacific/Kiritimati', 'Etc/GMT+12', 'UTC']) {
    await mo.run('settings timezone', { zone });
    await eventually(() => expect(posts()).toHaveLength(1));
  }
  time.now = Date.parse('2027-03-02T20:00Z');
  await checked();
  expect(posts().map(plain)).toEqual([expect.stringContaining('2027-03-01\n🥇 Ada')]);
});

slowIt('members who have left drop off the podium and the boards, and are back when they play', async () => {
  shortenManor();
  const { ada, bob, join, discord, guild, time, posts } = await startPosting();
  const cy = join('Cy');
  await play(ada, 'Win');
  await play(bob, 'Leave');
  await play(cy, 'Fall');
  discord.leave(guild, ada.seat.user);
  const release = discord.hold({ path: /members/ });
  const board = await cy.run('leaderboard');
  expect(plain(board)).toContain('number 3 of 3');
  release();
  const now = () => plain(cy.visible().find(({ id }) => id === board.id));
  await eventually(() => expect(now()).toContain('```\n 1  300  Bob\n>2  200  Cy\n```\nYou are number 2 of 2.'));

  discord.leave(guild, bob.seat.user);
  time.now = Date.parse('2027-03-02');
  await eventually(() => expect(plain(posts()[0])).toContain('01\n🥇 Cy · 200 points\n\n🚪 1 player finished'));
  discord.rejoin(guild, ada.seat.user);
  await ada.run('daily');
  expect(plain(await cy.run('leaderboard', { period: 'yesterday' }))).toMatch(/1  1200  Ada\n>2   200  Cy[^]*2 of 2/);
});

slowIt('a member who rejoins is back on the boards when they resume a story', async () => {
  shortenManor();
  const { bob, mo, discord, guild, time } = await startPosting();
  await play(bob, 'Win');
  await bob.start('chest');
  discord.leave(guild, bob.seat.user);
  time.now += 3_600_000;
  const { id } = await mo.run('leaderboard');
  await eventually(() => expect(plain(mo.current(id))).not.toContain('Bob'));
  discord.rejoin(guild, bob.seat.user);
  await bob.start('chest');
  expect(plain(await mo.run('leaderboard'))).toContain('Bob');
});
