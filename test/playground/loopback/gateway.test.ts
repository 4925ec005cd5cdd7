import { GatewayIntentBits as Intent, PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { emptyStage, INTENTS, stage } from './stage.js';

describe('identifying', () => {
  it.each([
    ['Message Content while it is off', { intents: INTENTS | Intent.MessageContent }, /disallowed intents/],
    ['an intent that does not exist', { intents: 1 << 30 }, /invalid intents/],
  ])('refuses %s', async (_, clientOptions, error) => {
    const { discord, client } = await emptyStage({}, clientOptions);
    await expect(client.login(discord.token)).rejects.toThrow(error);
  });

  it('refuses a wrong token', async () => {
    const { client } = await emptyStage();
    await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  });

  it('demands shards above 2,500 servers', async () => {
    const { discord, client } = await emptyStage();
    for (let n = 0; n < 2500; n++) discord.addGuild(`${n}`);
    await expect(client.login(discord.token)).rejects.toThrow(/sharding is required/i);
  });
});

describe('a connection', () => {
  it('replays on resume what the bot missed', async () => {
    const { discord, go } = await stage();
    discord.dropGateway();
    const { interaction, outcome } = await go();
    await interaction.reply('back');
    expect(await outcome).toMatchObject({ message: { content: 'back' } });
  });

  it("redelivers the user's last event, not the bot's echo", async () => {
    const { discord, go, next } = await stage();
    const { interaction } = await go();
    await interaction.reply('once');
    discord.redeliver();
    expect((await next('interactionCreate')).id).toBe(interaction.id);
  });

  it('spreads servers over shards and sends DMs to shard 0', async () => {
    const { discord, client, seat, login } = await emptyStage({ shards: 2 }, { shards: 'auto' });
    const other = discord.addChannel(discord.addGuild('Other'), 'general');
    const shardOf = {};
    client.ws.on('MESSAGE_CREATE', ({ id }, shard) => (shardOf[id] = shard));
    await login();
    const said = [seat.channel, other, discord.dmWith(seat.user)].map((channel) =>
      discord.say({ ...seat, channel }, 'a'),
    );
    await vi.waitFor(() => expect(said.map(({ id }) => shardOf[id])).toEqual([0, 1, 0]));
  });

  it('tells an outage from a kick', async () => {
    const { discord, guild, next } = await stage();
    discord.setUnavailable(guild, true);
    expect((await next('guildUnavailable')).available).toBe(false);
    discord.setUnavailable(guild, false);
    expect((await next('guildAvailable')).available).toBe(true);
    discord.removeBot(guild);
    expect((await next('guildDelete')).id).toBe(guild.id);
    discord.addBot(guild);
    expect((await next('guildCreate')).channels.cache.size).toBe(1);
  });

  it('lists an unavailable server in READY', async () => {
    const { discord, guild, client, login } = await emptyStage({}, { waitGuildTimeout: 50 });
    discord.setUnavailable(guild, true);
    await login();
    expect(client.guilds.cache.get(guild.id).available).toBe(false);
  });

  it("lets discord.js work out the bot's permissions in a new thread", async () => {
    const { discord, guild, client, next } = await stage();
    const botPermissions = Can.ViewChannel | Can.ManageMessages;
    discord.addChannel(guild, 'quiet', { thread: true, botPermissions });
    expect((await next('threadCreate')).permissionsFor(client.user).bitfield).toBe(botPermissions);
  });
});

describe("a user's message", () => {
  it.each([
    ['an ordinary message, ping on', 'post', true, '1'],
    ['an ordinary message, ping off', 'post', false, ''],
    ['an interaction response, ping on', 'response', true, ''],
  ])('in reply to %s', async (_, kind, ping, content) => {
    const { discord, client, seat, post, go } = await stage();
    const card =
      kind === 'post' ? await post({ content: 'card' }) : await (await (await go()).interaction.reply('card')).fetch();
    const { id } = discord.say(seat, '1', { replyTo: card.id, ping });
    const seen = await vi.waitUntil(() => client.channels.cache.get(seat.channel.id).messages.cache.get(id), 45_000);
    expect([seen.content, seen.reference.messageId, seen.mentions.users.size]).toEqual([content, card.id, +ping]);
  });

  it('is readable in a DM, with a mention, or with the intent', async () => {
    const { discord, seat, next } = await stage();
    discord.say({ ...seat, channel: discord.dmWith(seat.user) }, 'dm');
    expect((await next('messageCreate')).content).toBe('dm');
    discord.say(seat, `<@${discord.bot.id}> hi`);
    expect((await next('messageCreate')).content).toContain('hi');

    const open = await stage({ messageContent: true }, { intents: INTENTS | Intent.MessageContent });
    open.discord.say(open.seat, 'plain');
    expect((await open.next('messageCreate')).content).toBe('plain');
  });

  it('is not sent where the bot is absent, cannot view, or lacks the intent', async () => {
    const { discord, client, guild, seat } = await stage({}, { intents: Intent.Guilds | Intent.GuildMessages });
    const first = new Promise((resolve) => client.ws.once('MESSAGE_CREATE', resolve));
    const away = discord.addChannel(discord.addGuild('Away', { botIsMember: false }), 'general');
    const hidden = discord.addChannel(guild, 'hidden', { botPermissions: 0n });
    for (const channel of [away, hidden, discord.dmWith(seat.user), seat.channel])
      discord.say({ ...seat, channel }, 'a');
    expect(await first).toMatchObject({ channel_id: seat.channel.id });
  });
});
