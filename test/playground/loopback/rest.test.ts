import { once } from 'node:events';
import { request } from 'node:http';
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { INVITE_PERMISSIONS } from '../../../src/playground/loopback/permissions.js';
import { stage, verdict } from './stage.js';

describe('sending a message', () => {
  it.each([
    ['ViewChannel', 50001, false],
    ['SendMessages', 50013, false],
    ['SendMessages', 'ok', true],
    ['SendMessagesInThreads', 50013, true],
    ['EmbedLinks', 50013, false],
    ['AttachFiles', 50013, false],
    ['ReadMessageHistory', 160002, false],
  ])('without %s gives %s (in a thread: %s)', async (permission, expected, thread) => {
    const { discord, guild, seat, post } = await stage();
    const channel = discord.addChannel(guild, 'strict', {
      thread,
      botPermissions: INVITE_PERMISSIONS & ~Can[permission],
    });
    const message_reference = { message_id: discord.say({ ...seat, channel }, 'hi').id };
    const files = [{ name: 'a.txt', data: 'a' }];
    expect(await verdict(post({ embeds: [{ title: 'a' }], message_reference }, channel, files))).toBe(expected);
  });

  it('in reply to a deleted one fails unless told not to', async () => {
    const { discord, seat, post } = await stage();
    const { id } = discord.say(seat, 'hi');
    discord.deleteMessage(id);
    const reply = (more) => verdict(post({ content: 'a', message_reference: { message_id: id, ...more } }));
    expect([await reply(), await reply({ fail_if_not_exists: false })]).toEqual([50035, 'ok']);
  });

  it('pings only whom allowed_mentions and its permissions allow', async () => {
    const { discord, seat, post } = await stage();
    const content = `@everyone <@${seat.user.id}> <@&5>`;
    expect(await post({ content })).toMatchObject({ mention_everyone: false });
    discord.setBotPermissions(seat.channel, Can.Administrator);
    expect([await post({ content }), await post({ content, allowed_mentions: { parse: [] } })]).toMatchObject([
      { mention_everyone: true, mentions: [{ id: seat.user.id }], mention_roles: ['5'] },
      { mention_everyone: false, mentions: [], mention_roles: [] },
    ]);
  });

  it.each([
    [1, true],
    [2, false],
  ])('posts %i when a retry follows a lost answer and enforce_nonce is %s', async (count, enforce_nonce) => {
    const { discord, seat, post } = await stage();
    discord.fail({ path: /messages$/, status: 502, afterEffect: true });
    await post({ content: 'a', nonce: '1', enforce_nonce });
    expect(discord.messages(seat)).toHaveLength(count);
  });

  it('is retried after each 429, which has no effect', async () => {
    const statuses = [];
    const { discord, seat, post } = await stage({ onRequest: ({ status }) => statuses.push(status) });
    discord.fail({ method: 'POST', path: /messages$/, status: 429, times: 2 });
    await post({ content: 'a' });
    expect([statuses.slice(-3), discord.messages(seat).length]).toEqual([[429, 429, 200], 1]);
  });
});

describe('a request whose sender dies', () => {
  it.each([
    ['before the body', ''],
    ['in the body', '{"content":'],
  ])('%s never happened, and uses up no fault', async (_, sent) => {
    const seen = [];
    const { discord, seat, post } = await stage({ onRequest: (one) => seen.push(one) });
    discord.fail({ method: 'POST', path: /messages$/, status: 429 });
    seen.length = 0;

    // The server's "100 Continue" proves that it has begun on the request.
    const cut = request(`${discord.apiUrl}/v10/channels/${seat.channel.id}/messages`, {
      method: 'POST',
      headers: { authorization: `Bot ${discord.token}`, 'content-length': 100, expect: '100-continue' },
    });
    await once(cut, 'continue');
    cut.socket.end(sent);
    await new Promise((resolve) => cut.on('error', resolve).on('response', resolve));

    await post({ content: 'whole' });
    expect(seen).toMatchObject([429, 200].map((status) => ({ status, body: { content: 'whole' } })));
  });
});

it("lets the bot change its own messages, and nobody else's", async () => {
  const { discord, client, seat, post } = await stage();
  const { messages } = client.channels.cache.get(seat.channel.id);
  const [own, theirs] = [await post({ content: 'a' }), discord.say(seat, 'b')];
  const changes = [];
  discord.onChange(({ kind, message }) => changes.push(`${kind} ${message.content}`));
  expect([await verdict(messages.edit(theirs.id, 'c')), await verdict(messages.delete(theirs.id))]).toEqual([
    50005, 50013,
  ]);
  await messages.edit(own.id, 'c');
  await messages.delete(own.id);
  expect(changes).toEqual(['edited c', 'deleted c']);
});

it('describes the application and pages through its servers', async () => {
  const { discord, client, guild } = await stage({ messageContent: true });
  const second = discord.addGuild('Second');
  discord.addGuild('Third');
  expect((await client.application.fetch()).flags.has('GatewayMessageContentLimited')).toBe(true);
  expect([...(await client.guilds.fetch({ after: guild.id, limit: 1 })).keys()]).toEqual([second.id]);
});
