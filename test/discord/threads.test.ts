import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { afterEarlier } from '../../src/queue.js';
import { INVITE_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { startParlor } from '../support/parlor.js';
import { buttonOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const stories = {
  'walk.ink': 'The gate.\n* [Enter]\n- The hall.\n* [Climb]\n- The tower.\n* [Jump]\n- The moat. -> END',
};

async function withCards(cards, options = {}) {
  const parlor = await startParlor({ stories, ...options });
  const { discord, guild, channel, move } = parlor;
  await parlor.running.bot.servers.change(guild.id, () => ({ cards }));
  /** The player in the channel's newest thread, once its live card shows that text. */
  async function inThread(player, text: string) {
    const inside = move(
      player,
      await eventually(() => discord.threads(channel).at(-1) ?? Promise.reject(new Error('No thread'))),
    );
    await eventually(() => expect(liveIn(inside).map(textOf)).toEqual([expect.stringContaining(text)]));
    [inside.card] = liveIn(inside);
    return inside;
  }
  return { ...parlor, inThread };
}

const liveIn = (player) => player.visible().filter((message) => labelsOf(message).length > 0);
const type = (player, text: string) => player.reply(text, { replyTo: undefined });
const chat = (player, text: string) => player.say(text, { replyTo: undefined });

describe('cards in threads', () => {
  it('give the channel one line, take plain messages as moves, and stay for Play again', async () => {
    const { ada, bob, discord, channel, inThread } = await withCards('thread');
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    expect(textOf(inside.card)).toContain('simply type');
    expect(textOf(await type(inside, 'enter'))).toContain('The hall');
    expect(textOf(await inside.reply('climb'))).toContain('The tower');
    await inside.press('Jump');
    expect(textOf(await inside.press('Play again'))).toContain('The gate');
    expect(textOf(await type(inside, '1'))).toContain('The hall');

    expect(textOf(await ada.start('walk'))).toContain(`<#${inside.seat.channel.id}>`);
    expect(bob.visible().map(textOf)).toEqual([expect.stringMatching(/Ada.* is playing \*\*walk/i)]);
    expect(discord.threads(channel).map(({ name }) => name)).toEqual([expect.stringMatching(/^walk · Ada$/i)]);
  });

  slowIt('leave chat alone, after one hint, and a game in a thread that people made', async () => {
    const { ada, bob, discord, guild, move, inThread, settle } = await withCards('thread');
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    expect(textOf(await type(inside, 'what a day'))).toContain('as chat');
    await inside.press('Enter');
    const lounge = move(bob, discord.addChannel(guild, 'lounge', { thread: true }));
    await lounge.start('walk');
    const onlooker = chat(move(bob, inside.seat.channel), 'climb');
    const said = [
      onlooker,
      chat(inside, 'nice weather'),
      chat(inside, `<@${bob.id}> climb`),
      inside.say('climb', { replyTo: onlooker.id }),
    ];
    const elsewhere = chat(lounge, 'enter');
    await settle();
    expect(
      [...said.flatMap(inside.answersTo), ...lounge.answersTo(elsewhere)].filter(({ author }) => author.bot),
    ).toEqual([]);
    expect(textOf(await inside.reply('nice weather'))).toBe('That is not one of your moves. `help` lists them.');
  });

  it('spend no request and no action on chat, and no request on moves beyond the limit', async () => {
    const { ada, requests, inThread } = await withCards('thread', { env: { RATE_LIMIT: '3' }, now: () => 0 });
    const reads = () => requests.filter(({ method, path }) => method === 'GET' && path.includes('/messages/'));
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    const said = ['what a day', 'yes', 'no', 'lol', 'nice weather', 'brb'].map((text) => chat(inside, text));
    await eventually(() => expect(said.flatMap(inside.answersTo)).toHaveLength(1));
    await afterEarlier(`user ${ada.id}`);
    expect(reads()).toEqual([]);
    expect(textOf(await type(inside, 'enter'))).toContain('The hall');
    expect(textOf(await type(inside, 'climb'))).toContain('The tower');

    const flood = ['hello', 'jump', 'jump', 'jump'].map((text) => chat(inside, text));
    await eventually(() => expect(inside.answersTo(flood[1]).map(textOf).join()).toContain('Slow down'));
    await afterEarlier(`user ${ada.id}`);
    expect([flood.flatMap(inside.answersTo).length, reads().length]).toEqual([1, 3]);
  });

  slowIt("take a plain yes as the answer to Restart's question, and leave chat under it alone", async () => {
    const { ada, inThread } = await withCards('thread');
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    await inside.press('Enter');
    await inside.press('Restart');
    expect(textOf(await type(inside, 'let me think'))).toContain('as chat');
    expect(textOf(await type(inside, 'yes'))).toContain('The gate');
  });

  it('have their player added, and whoever joins the party', async () => {
    const { ada, bob, requests, inThread } = await withCards('thread');
    await ada.start('walk', { party: true });
    const guest = await inThread(bob, 'Ada');
    await guest.press('Join');
    const added = () => requests.filter(({ path }) => path.includes('thread-members'));
    const expected = [ada, bob].map(({ id }) => `204 /channels/${guest.seat.channel.id}/thread-members/${id}`);
    await eventually(() =>
      expect(
        added()
          .map(({ status, path }) => `${status} ${path}`)
          .toSorted(),
      ).toEqual(expected),
    );
  });

  it.each([
    ['Send Messages in Threads', Can.SendMessagesInThreads],
    ['Read Message History', Can.ReadMessageHistory],
    ['Embed Links', Can.EmbedLinks],
    ['an unlocked thread', 0n],
  ])('cause no refused request once the bot lacks %s', async (_, lost) => {
    const { ada, discord, guild, channel, requests, inThread, settle } = await withCards('thread');
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    await afterEarlier(`user ${ada.id}`);
    discord.setPermissions(guild, ada.seat.user, Can.Administrator);
    if (lost) discord.setBotPermissions(channel, INVITE_PERMISSIONS & ~lost);
    else discord.changeThread(inside.seat.channel, { locked: true });
    for (const text of ['hello', 'enter', 'enter']) {
      chat(inside, text);
      inside.say(text);
    }
    await ada.start('walk');
    await settle();
    expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
  });

  it('acknowledge a press before reopening a thread, and never reopen a locked one', async () => {
    const { ada, discord, guild, requests, inThread, settle } = await withCards('thread', { expectErrors: true });
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    await afterEarlier(`user ${ada.id}`);
    const thread = inside.seat.channel;
    discord.changeThread(thread, { archived: true });
    const release = discord.hold({ method: 'PATCH', path: /^\/channels\/\d+$/ });
    expect((await discord.click(inside.seat, inside.card, buttonOf(inside.card, 'Enter').custom_id)).kind).toBe(
      'defer',
    );
    release();
    const { card } = await inThread(ada, 'The hall');

    discord.setPermissions(guild, ada.seat.user, Can.Administrator);
    discord.changeThread(thread, { archived: true, locked: true });
    await inside.press('Climb', card);
    await settle();
    expect(requests.filter(({ method, path }) => method === 'PATCH' && path.endsWith(thread.id))).toHaveLength(1);
  });

  slowIt('say nothing of messages that the bot cannot read, and still take replies and mentions', async () => {
    const { ada, discord, inThread, settle } = await withCards('thread', { messageContent: false });
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    expect(textOf(inside.card)).not.toContain('simply type');
    const unread = chat(inside, 'enter');
    await settle();
    expect(inside.answersTo(unread)).toEqual([]);
    expect(textOf(await inside.reply('enter'))).toContain('The hall');
    expect(textOf(await type(inside, `<@${discord.bot.id}> climb`))).toContain('The tower');
  });

  slowIt(
    "count a party's plain messages as votes, though they cross, but not for a scene too new to have been read",
    async () => {
      let now = Date.now();
      const { ada, bob, discord, inThread, settle } = await withCards('thread', { now: () => now });
      await ada.start('walk', { party: true });
      const [host, guest] = [await inThread(ada, 'Ada'), await inThread(bob, 'Ada')];
      await host.press('Start', await guest.press('Join'));
      now += 2000;

      // By the time that the guest's vote is read, the host's has edited the card.
      const release = discord.hold({ method: 'GET', path: /messages/ });
      const deciding = type(guest, 'enter');
      await host.press('Enter', host.current(host.card.id));
      // A press goes on working after its answer, and would redraw a card that was posted meanwhile.
      await afterEarlier(`user ${host.seat.user.id}`);
      release();
      const hall = await deciding;
      expect(textOf(hall)).toContain('The hall');
      chat(host, '1');
      await settle();
      expect(host.visible().findLast(({ author }) => author.bot)).toEqual(hall);

      now += 2000;
      for (const member of [host, guest]) chat(member, 'climb');
      await inThread(ada, 'The tower');
    },
  );

  slowIt('reopen an archived thread, on resuming after a restart and on a press', async () => {
    const { ada, discord, channel, inThread, restart } = await withCards('thread');
    await ada.start('walk');
    const thread = (await inThread(ada, 'The gate')).seat.channel;
    discord.changeThread(thread, { archived: true });
    await restart();
    const pointer = await ada.start('walk');
    expect([textOf(pointer), isPrivate(pointer)]).toEqual([expect.stringContaining(`<#${thread.id}>`), true]);

    const inside = await inThread(ada, 'The gate');
    discord.changeThread(thread, { archived: true });
    await restart();
    expect(textOf(await inside.press('Enter'))).toContain('The hall');
    expect(discord.threads(channel)).toEqual([thread]);
  });

  it.each(['locked', 'deleted'])('carry on in place once the thread is %s', async (fate) => {
    const { ada, discord, channel, inThread } = await withCards('thread');
    await ada.start('walk');
    const inside = await inThread(ada, 'The gate');
    await inside.press('Enter');
    if (fate === 'locked') discord.changeThread(inside.seat.channel, { locked: true });
    else discord.deleteThread(inside.seat.channel);
    expect(textOf(await ada.start('walk'))).toContain('The hall');
    expect(textOf(await ada.start('walk'))).toContain('The hall');
    expect(textOf(await ada.reply('climb'))).toContain('The tower');
    expect(discord.threads(channel)).toHaveLength(fate === 'locked' ? 1 : 0);
  });

  it.each([true, false])('are played in place where none can be made (Message Content: %s)', async (messageContent) => {
    const { discord, guild, join } = await withCards('thread', { messageContent, maxActiveThreads: 1 });
    const lacking = (permission) => ({ botPermissions: INVITE_PERMISSIONS & ~permission });
    const places = [
      lacking(Can.CreatePublicThreads),
      lacking(Can.SendMessagesInThreads),
      { voice: true },
      { thread: true },
      {},
    ];
    for (const [index, options] of places.entries()) {
      const player = join(`Player${index}`, discord.addChannel(guild, 'other', options));
      expect(textOf(await player.start('walk'))).toContain('The gate');
      expect(textOf(await player.reply('enter'))).toContain('The hall');
      expect(discord.threads(player.seat.channel)).toEqual([]);
      expect(player.visible().filter(({ content }) => content.startsWith('📖')).length).toBeLessThan(2);
    }
  });

  slowIt('do not wait out a long rate limit, and use a thread whose making seemed to fail', async () => {
    const { ada, bob, discord, inThread } = await withCards('thread');
    discord.fail({ path: /threads$/, status: 502, afterEffect: true });
    await bob.start('walk');
    await inThread(bob, 'The gate');
    discord.fail({ path: /threads$/, status: 429, retryAfterSeconds: 200 });
    expect(textOf(await ada.start('walk'))).toContain('The gate');
  });

  slowIt('make one thread of a double command, and answer both, when requests take 300 ms', async () => {
    const { ada, bob, discord, channel, inThread } = await withCards('thread');
    discord.setLatency(300);
    const outcomes = await Promise.all([1, 2].map(() => discord.command(ada.seat, 'adventure', { story: 'walk' })));
    await eventually(() => expect(ada.visible().filter(isPrivate)).toHaveLength(1));
    await inThread(ada, 'The gate');
    expect(outcomes.map(({ kind }) => kind)).not.toContain('silence');
    expect([discord.threads(channel).length, bob.visible().length]).toEqual([1, 1]);
  });
});

slowIt('offers no replies in a private thread that the bot has not joined', async () => {
  const { ada, bob, discord, guild, move } = await startParlor({ stories });
  const inside = move(bob, discord.addChannel(guild, 'secret', { thread: 'private' }));
  expect(textOf(await ada.start('walk'))).toMatch(/reply/i);
  expect(textOf(await inside.start('walk'))).not.toMatch(/reply/i);
  expect(textOf(await inside.press('Enter'))).toContain('The hall');
  discord.say(inside.seat, `<@${discord.bot.id}>`);
  expect(textOf(await inside.start('walk'))).toMatch(/reply/i);
});

slowIt('private cards hide solo games, running ones and their sequels too, and leave parties alone', async () => {
  const { ada, bob, guild, running } = await withCards('channel');
  await bob.start('walk');
  for (const move of ['Enter', 'Climb', 'Jump']) await bob.press(move);
  await ada.start('walk');
  for (const move of ['Enter', 'Climb', 'Jump']) await ada.press(move);
  const ended = ada.card;
  await ada.start('walk');
  await ada.start('time-machine');
  await running.bot.servers.change(guild.id, () => ({ cards: 'private' }));

  const solo = [
    await bob.press('Play again'),
    await ada.press('Play again', ended),
    await ada.start('time-machine'),
    await bob.start('time-machine', { private: false }),
  ];
  expect(solo.map(isPrivate)).toEqual([true, true, true, true]);
  expect(isPrivate(await ada.start('walk', { party: true }))).toBe(false);
});
