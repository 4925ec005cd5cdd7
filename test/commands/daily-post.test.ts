import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { OMENS } from '../../src/games/manor/content/omens.js';
import { sayIn } from '../../src/locales/index.js';
import { INVITE_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { DAY_MS } from '../../src/features/calendar/index.js';
import { forgetUser } from '../../src/features/privacy/data.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { play, shortenManor, startPosting } from '../support/daily-post.js';
import { eventually, isPrivate, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { slowIt } from '../support/sweep.js';

const plain = (message) => textOf(message).replace(/[\u2066-\u2069]/g, '');

describe('the daily post', () => {
  it('tells of yesterday at midnight, once, and pings nobody', async () => {
    shortenManor();
    const { ada, bob, join, elsewhere, time, checked, restart, posts, sends } = await startPosting();
    await play(ada, 'Win');
    await play(bob, 'Fall');
    await play(join('**Cy**'), 'Drown');
    await play(join('Di'), 'Drown');
    await play(elsewhere(join('Ed')), 'Win');
    time.now = Date.parse('2027-03-01T23:59:59.999Z');
    await checked();
    expect(posts()).toEqual([]);

    time.now++;
    await checked();
    await restart();
    await checked();
    expect(sends()).toMatchObject([{ body: { allowed_mentions: { parse: [] } } }]);
    expect(plain(posts()[0]).split('\n')).toEqual([
      'Yesterday in the Manor, 2027-03-01',
      '🥇 Ada · 1200 points',
      '🥈 Bob · 200 points',
      '🥉 \\*\\*Cy\\*\\* · 100 points',
      '🥉 Di · 100 points',
      '',
      '🚪 4 players finished.',
      '🏆 1 player won.',
      '🔥 This server is on a 1-day streak.',
      "Today's house",
      expect.stringContaining('**Omen: '),
      '🔎 The case of the guest book',
      expect.stringMatching(/^\*\*1\.\*\* .* — \*Ada\*$/),
      expect.stringMatching(/^\*\*2\.\*\* .* — \*Ada\*$/),
      '/case has 2 clues so far',
    ]);
  });

  slowIt("gives today's omen and no more of the house, and its button plays on any later day", async () => {
    const { ada, bob, reader, databaseUrl, nextDay, posts } = await startPosting();
    await ada.run('daily');
    await playToTheEnd(databaseUrl, ada, rotePlayer());
    await nextDay();
    const [post] = posts();
    const [{ value: omen }] = post.embeds[0].fields!;
    expect(Object.values(OMENS).map(({ emoji, name, blurb }) => `${emoji} **Omen: ${name}.** ${blurb}`)).toContain(
      omen,
    );
    await bob.run('daily');
    expect(textOf(await bob.press('Use Bob'))).toContain(omen);

    await nextDay();
    const card = await reader.press('Play', post);
    expect([isPrivate(card), textOf(card)]).toEqual([true, expect.stringMatching(/Bob[^]*2027-03-03/)]);
    expect(posts()).toEqual([post]);
  });

  slowIt('skips a day that nobody finished, and after downtime tells of yesterday alone', async () => {
    shortenManor();
    const { ada, bob, time, nextDay, checked, restart, posts } = await startPosting();
    await ada.run('daily');
    await nextDay();
    await ada.press('Leave');
    await checked();
    expect(posts()).toEqual([]);

    // That late finish uncovered a clue, which the next post carries.
    await nextDay();
    await eventually(() => expect(posts()).toHaveLength(1));
    await play(bob, 'Leave');
    await restart({}, () => (time.now += DAY_MS));
    await checked();
    expect(posts().slice(1).map(plain)).toEqual([
      expect.stringMatching(/03-03\n🥇 Bob[^]*Nobody won.\n🔥.*2-day streak/),
    ]);

    await play(bob, 'Win');
    await restart({}, () => (time.now += 2 * DAY_MS));
    await checked();
    expect(posts()).toHaveLength(2);
  });

  slowIt(
    'leaves out whoever was deleted, removed or barred, and stops for a hidden Manor or when told to',
    async () => {
      shortenManor();
      const { ada, bob, mo, join, running, nextDay, posts } = await startPosting();
      const cy = join('Cy');
      for (const player of [ada, bob, cy]) await play(player, 'Fall');
      await play(mo, 'Drown');
      await forgetUser(running.bot, ada.id);
      await mo.run('moderate remove-scores', { user: 'Bob' });
      await mo.run('moderate bar', { user: 'Cy' });
      await nextDay();
      expect(plain(posts()[0])).toMatch(/01\n🥇 Mo · 100 points\n\n🚪 1 player/);

      await play(mo, 'Win');
      await mo.run('settings hide', { story: 'manor' });
      expect(textOf(await mo.run('settings show'))).toContain('no daily post while the Manor is hidden');
      await nextDay();
      await mo.run('settings unhide', { story: 'manor' });
      await play(mo, 'Win');
      expect(textOf(await mo.run('settings daily'))).toContain('is off');
      await nextDay();
      expect(posts()).toHaveLength(1);
    },
  );

  slowIt("is in the server's language, or else that of whoever opted in", async () => {
    shortenManor();
    const { ada, mo, nextDay, posts } = await startPosting();
    await mo.speak('de').run('settings daily', { channel: 'news' });
    await play(ada, 'Win');
    await nextDay();
    await play(ada, 'Win');
    await mo.run('settings language', { language: 'fr' });
    await nextDay();
    expect(posts().map(({ embeds }) => embeds[0].title)).toEqual([
      sayIn('de')('post-title', { day: '2027-03-01' }),
      sayIn('fr')('post-title', { day: '2027-03-02' }),
    ]);
  });

  slowIt('stops at a lost permission or a deleted channel, and says so', async () => {
    shortenManor();
    const { ada, mo, discord, news, nextDay, sends } = await startPosting();
    const show = async () => textOf(await mo.run('settings show'));
    const optIn = async () => textOf(await mo.run('settings daily', { channel: 'news' }));
    const playDay = () => play(ada, 'Win').then(nextDay);
    expect(await show()).toMatch(new RegExp(`^[^⚠]*<#${news.id}>[^⚠]*$`));

    discord.setBotPermissions(news, INVITE_PERMISSIONS & ~PermissionFlagsBits.EmbedLinks);
    expect(await optIn()).toContain('Nothing was changed');
    await playDay();
    await playDay();
    discord.setBotPermissions(news, INVITE_PERMISSIONS);
    expect(await show()).toContain(`could not use <#${news.id}>`);
    expect(await optIn()).not.toContain('⚠');
    await playDay();

    discord.deleteChannel(news);
    expect(await show()).toContain('has been deleted');
    await playDay();
    await playDay();
    expect(sends().map(({ status }) => status)).toEqual([403, 200, 404]);
  });

  slowIt('tries a few times after a passing failure, and appears once if one of them landed', async () => {
    shortenManor();
    const { ada, discord, news, time, nextDay, checked, posts, sends } = await startPosting();
    const path = new RegExp(`/channels/${news.id}/messages`);
    async function waitMinutes(count: number) {
      for (let minute = 0; minute < count; minute++) await ((time.now += 60_000), checked());
    }
    // discord.js makes four requests of each try.
    discord.fail({ path, status: 503, times: 4, afterEffect: true });
    await play(ada, 'Win');
    await nextDay();
    await waitMinutes(2);
    expect([sends().length, posts().length]).toEqual([5, 1]);

    discord.fail({ path, status: 503, times: 16 });
    await play(ada, 'Win');
    await nextDay();
    await waitMinutes(5);
    expect([sends().length, posts().length]).toEqual([21, 1]);
    await play(ada, 'Win');
    await nextDay();
    expect(posts()).toHaveLength(2);
  });
});

slowIt('/leaderboard shows today, yesterday or the last seven days', async () => {
  shortenManor();
  const { ada, bob, time } = await startPosting();
  const board = async (period) => textOf(await ada.run('leaderboard', { period }));
  expect(await board('yesterday')).toContain("Nobody was ranked here. Yesterday's house has closed.");
  await play(ada, 'Win');
  await play(bob, 'Fall');
  time.now += DAY_MS;
  await play(bob, 'Drown');
  expect(await board('today')).toMatch(/03-02\n```\n 1  100  Bob\n```/);
  expect(await board('yesterday')).toMatch(/03-01\n```\n>1  1200  Ada\n 2   200  Bob\n```/);
  time.now += 5 * DAY_MS;
  expect(await board('week')).toMatch(/03-01 to 2027-03-07\n```\n 1  19  Bob\n>2  10  Ada\n```/);
  time.now += DAY_MS;
  expect(await board('week')).toContain('```\n 1  10  Bob\n```');
  expect(textOf(await ada.run('leaderboard', { story: 'chest', period: 'week' }))).toContain('Leave out');
});
