import { ChannelType, PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { INVITE_PERMISSIONS } from '../../../src/playground/loopback/permissions.js';
import { button, row, stage, verdict, x } from './stage.js';

async function threadStage(options = {}) {
  const staged = await stage(options);
  const { client, discord, seat } = staged;
  const start = (channel = seat.channel, body = {}, id = discord.say({ ...seat, channel }, 'hi').id) =>
    client.rest.post(`/channels/${channel.id}/messages/${id}/threads`, { body: { name: 'Tale', ...body } });
  return { ...staged, start };
}

describe('threads', () => {
  it('start once on a message, in a text channel, with the permission and below the cap', async () => {
    const { discord, guild, seat, start, next } = await threadStage({ maxActiveThreads: 2 });
    const [made, told] = await Promise.all([start(), next('threadCreate')]);
    expect([told.id, told.ownerId, told.joined]).toEqual([made.id, discord.bot.id, true]);
    expect(discord.messages(seat)).toMatchObject([{ id: made.id, flags: 32, thread: { name: 'Tale' } }]);

    const elsewhere = (options) => verdict(start(discord.addChannel(guild, 'other', options)));
    expect(await verdict(start(seat.channel, {}, made.id))).toBe(160004);
    for (const body of [{ name: '' }, { name: x(101) }, { auto_archive_duration: 61 }]) {
      expect(await verdict(start(seat.channel, body))).toBe(50035);
    }
    expect(await elsewhere({ botPermissions: INVITE_PERMISSIONS & ~Can.CreatePublicThreads })).toBe(50013);
    expect([await elsewhere({ voice: true }), await elsewhere({ thread: true })]).toEqual([50024, 50024]);
    expect(await verdict(start())).toBe(160006);
    discord.changeThread(made, { archived: true });
    expect(await verdict(start())).toBe('ok');
  });

  it('are private by default when they start on no message', async () => {
    const { client, seat } = await stage();
    const start = (body) => verdict(client.rest.post(`/channels/${seat.channel.id}/threads`, { body }));
    expect([await start({ name: 'a' }), await start({ name: 'a', type: ChannelType.PublicThread })]).toEqual([
      50013,
      'ok',
    ]);
  });

  it('take no edit while archived, nothing while locked, and are gone once deleted', async () => {
    const { discord, client, seat, start, post, next } = await threadStage();
    const thread = await start();
    const message = await post({ components: [row(button('go'))] }, thread);
    const edit = () =>
      verdict(client.rest.patch(`/channels/${thread.id}/messages/${message.id}`, { body: { content: 'b' } }));
    const send = () => verdict(post({ content: 'a' }, thread));

    discord.changeThread(thread, { archived: true });
    expect([await edit(), await send(), await edit()]).toEqual([50083, 'ok', 'ok']);
    discord.changeThread(thread, { locked: true });
    expect([await edit(), await send()]).toEqual([160005, 160005]);
    await expect(discord.click({ ...seat, channel: thread }, message, 'go')).rejects.toThrow('locked');
    discord.deleteThread(thread);
    expect([(await next('threadDelete')).locked, await send()]).toEqual([true, 10003]);
  });

  it('take new members only while they are open and the bot may send', async () => {
    const { discord, client, seat, start } = await threadStage();
    const thread = await start();
    const add = ({ id } = thread) => verdict(client.rest.put(`/channels/${id}/thread-members/${seat.user.id}`));
    expect([await add(), await add(seat.channel)]).toEqual(['ok', 50024]);
    discord.changeThread(thread, { archived: true });
    expect(await add()).toBe(50083);
    discord.setBotPermissions(seat.channel, INVITE_PERMISSIONS & ~Can.SendMessagesInThreads);
    expect(await add()).toBe(50013);
  });

  it('that are private take commands, but hide their messages until the bot is mentioned', async () => {
    const { discord, guild, seat, go, post, next } = await stage();
    const inside = { ...seat, channel: discord.addChannel(guild, 'secret', { thread: 'private' }) };
    const heard = next('messageCreate');
    discord.say(inside, 'unheard');
    expect(await verdict((await go(inside)).interaction.reply('Here'))).toBe('ok');
    expect(await verdict(post({ content: 'a' }, inside.channel))).toBe(50001);
    const mention = discord.say(inside, `<@${discord.bot.id}>`);
    expect([(await heard).id, await verdict(post({ content: 'a' }, inside.channel))]).toEqual([mention.id, 'ok']);
  });
});
