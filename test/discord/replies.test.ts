import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { features } from '../../src/features/index.js';
import { INVITE_PERMISSIONS } from '../../src/playground/loopback/permissions.js';
import { startParlor } from '../support/parlor.js';
import { eventually, labelsOf, textOf } from '../support/player.js';
import { pictureOf } from '../support/projects.js';
import { CHEST, enterVault } from '../support/stories.js';

const stories = { 'chest.ink': CHEST };
const { ViewChannel, SendMessages, EmbedLinks, ReadMessageHistory } = PermissionFlagsBits;

describe.each([true, false])('replying, with the Message Content intent %s', (messageContent) => {
  it.each(['channel', 'thread', 'DM'])('plays a whole game in a %s', async (where) => {
    const parlor = await startParlor({ stories, messageContent });
    const { discord, guild } = parlor;
    const channel =
      where === 'DM'
        ? discord.dmWith(parlor.ada.seat.user)
        : discord.addChannel(guild, 'x', { thread: where === 'thread' });
    const ada = parlor.move(parlor.ada, channel);

    const first = await ada.start('chest');
    expect(textOf(first)).toContain('reply');
    expect(Boolean(first.interaction_metadata)).toBe(messageContent || where === 'DM');
    expect(textOf(await ada.reply('Zoë'))).toContain('Zoë has 0 coins');
    await eventually(() => expect(labelsOf(ada.current(first.id))).toEqual([]));

    await ada.press('Open the chest');
    for (const text of ['c', '1', ' CHEST! ', `<@${discord.bot.id}> open the chest`]) await ada.reply(text);
    expect(textOf(ada.card)).toContain('has 5 coins');
    expect(textOf(await ada.reply('home'))).toContain('Home Again');
  });
});

describe('replying', () => {
  it('lists the moves after a second miss or an ambiguous reply, and costs no turn', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    expect((await ada.reply('dance')).content).toBe('That is not one of your moves. `help` lists them.');
    expect((await ada.reply('dance')).content).toContain('**3** Go home');
    expect((await ada.reply('open')).content).toBe('Which one?\n**1** Open the chest\n**2** Open the door');
    expect(textOf(await ada.reply('1'))).toContain('has 1 coins');
  });

  it('explains a wrong answer and takes the next', async () => {
    const { ada } = await startParlor({ stories });
    await ada.start('chest');
    expect((await ada.reply('x'.repeat(1500))).content).toContain('keep to 32');
    expect(textOf(await ada.reply('Pat'))).toContain('Pat has');
  });

  it('counts a reply that is delivered twice once', async () => {
    const { ada, discord, settle } = await startParlor({ stories });
    await enterVault(ada);
    const said = ada.say('1');
    discord.redeliver();
    await settle();
    expect(ada.answersTo(said).map(textOf)).toEqual([expect.stringContaining('has 1 coins')]);
  });

  it('hints once when Discord withholds the text', async () => {
    const { ada, settle } = await startParlor({ stories, messageContent: false });
    await enterVault(ada);
    expect((await ada.reply('1', { ping: false })).content).toContain('Keep the ping on');
    const second = ada.say('1', { ping: false });
    await settle();
    expect(ada.answersTo(second)).toEqual([]);
    expect(textOf(await ada.reply('1'))).toContain('has 1 coins');
  });

  it('says once that a game is over', async () => {
    const { ada, settle } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Go home');
    const said = [ada.say('good game'), ada.say('1')];
    await settle();
    expect(said.flatMap(ada.answersTo).map(textOf)).toEqual(['That game is over. Type `/adventure` to start another.']);
  });

  it('is silent to chat, bots, other people, and replies to what is not a card', async () => {
    const { ada, bob, discord, requests, settle } = await startParlor({ stories });
    const count = await ada.run('pingpong', { number: '3' });
    const card = await enterVault(ada);

    const chat = ada.say('1', { replyTo: undefined });
    ada.say('1', { replyTo: chat.id });
    ada.say('1', { replyTo: count.id });
    ada.say('1', { fromBot: true });
    discord.say(bob.seat, '1', { replyTo: card.id });
    await settle();
    expect(requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
    expect(textOf(await ada.press('Open the door'))).toContain('has 0 coins');
  });
});

describe('where replies cannot work', () => {
  it('plays by buttons and names the missing permission', async () => {
    const { discord, guild, join } = await startParlor({ stories, messageContent: false });
    const cy = join(
      'Cy',
      discord.addChannel(guild, 'quiet', { botPermissions: ViewChannel | EmbedLinks | ReadMessageHistory }),
    );
    const card = textOf(await enterVault(cy));
    expect(card).toContain('I lack Send Messages');
    expect(card).not.toContain('reply');
    expect(textOf(await cy.press('Go home'))).toContain('Home Again');
  });

  it('still plays a reply that it may not quote or answer', async () => {
    const { discord, guild, join } = await startParlor({ stories });
    for (const botPermissions of [ViewChannel | EmbedLinks, ViewChannel | SendMessages | EmbedLinks]) {
      const cy = join(`Cy${botPermissions}`, discord.addChannel(guild, `c${botPermissions}`, { botPermissions }));
      await enterVault(cy);
      cy.say('1');
      await eventually(() => expect(cy.visible().map(textOf).join()).toContain('has 1 coins'));
    }
  });

  it.each(['SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory'])(
    'makes no refused request without %s, not even to apologise',
    async (lost) => {
      const solo = features[0].modes!.solo;
      const admit = (...args) => (args[2].arg === 'boom' ? Promise.reject(new Error('Boom')) : solo.admit(...args));
      const { ada, discord, channel, requests, settle } = await startParlor({
        stories: {
          'view/story.ink': '-> top\n=== top\nA view. # image: view.png\n+ [Look] -> top\n+ [Leave] -> END',
          'view/view.png': pictureOf(4, 3),
        },
        features: [{ modes: { solo: { ...solo, admit } } }, ...features],
        expectErrors: true,
      });
      expect((await ada.start('view')).attachments).toHaveLength(1);
      discord.setBotPermissions(channel, INVITE_PERMISSIONS & ~PermissionFlagsBits[lost]);
      for (const text of ['nonsense', 'look', 'look', 'boom']) ada.say(text);
      await settle();
      expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
      const hasApology = ada.visible().some(({ content }) => content.includes('something broke'));
      expect(hasApology).toBe(lost === 'AttachFiles' || lost === 'ReadMessageHistory');
    },
  );

  it('posts nothing while the bot is timed out', async () => {
    const { ada, guild, running, requests, settle } = await startParlor({ stories });
    await enterVault(ada);
    running.client.guilds.cache.get(guild.id)!.members.me!.communicationDisabledUntilTimestamp = Date.now() + 600_000;
    for (const text of ['nonsense', '1']) ada.say(text);
    await settle();
    expect(requests.filter(({ method, path }) => method === 'POST' && path.startsWith('/channels'))).toEqual([]);
  });

  it('plays by buttons as a user install in a foreign server', async () => {
    const { discord, join } = await startParlor({ stories });
    const cy = join('Cy', discord.addChannel(discord.addGuild('Elsewhere', { botIsMember: false }), 'chat'));
    expect(textOf(await enterVault(cy))).not.toMatch(/reply|lack/);
    expect(textOf(await cy.press('Go home'))).toContain('Home Again');
  });

  it('makes the response the card when the post fails', async () => {
    const { ada, discord } = await startParlor({ stories, messageContent: false });
    discord.fail({ method: 'POST', path: /^\/channels/, status: 403, code: 50013 });
    const card = await ada.start('chest');
    expect(card.interaction_metadata).toBeDefined();
    expect(textOf(await ada.press('Use Ada'))).not.toContain('reply');
  });
});
