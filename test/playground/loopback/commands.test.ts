import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { stage, verdict } from './stage.js';

const named = (name, more = {}) => ({ name, description: 'd', ...more });

describe('registering', () => {
  it('fills in defaults, keeps ids, and changes the version only with the command', async () => {
    const { register } = await stage();
    const [first] = await register([named('a')]);
    const [changed] = await register([named('a', { nsfw: true })]);
    expect(first).toMatchObject({ type: 1, contexts: null, integration_types: [0, 1], nsfw: false });
    expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
    expect(await register([named('a', { nsfw: true })])).toEqual([changed]);
  });

  it("takes only Discord's locales, and counts each text's longest translation towards the size", async () => {
    const { register } = await stage();
    const translated = (name, description_localizations) => named(name, { type: 3, description_localizations });
    const long = { de: 'x'.repeat(100), fr: 'y'.repeat(100) };
    const times = (length, make) => Array.from({ length }, (_, n) => make(`o${n}`));
    const branch = (name) => named(name, { type: 1, options: times(25, (option) => translated(option, long)) });
    expect(await verdict(register([named('a', { options: [translated('o', { es: 'x' })] })]))).toBe(50035);
    expect(await verdict(register([named('a', { options: times(3, branch) })]))).toBe('ok');
    expect(await verdict(register([named('a', { options: times(4, branch) })]))).toBe(50035);
  });

  it('refuses a user install that is off, and a server without the bot', async () => {
    const { discord, guild, register } = await stage({ userInstall: false });
    const away = discord.addGuild('Away', { botIsMember: false });
    expect(await verdict(register([named('a', { integration_types: [1] })]))).toBe(50035);
    expect(await verdict(register([named('a')], `/guilds/${away.id}`))).toBe(50001);
    expect(await verdict(register([named('a')], `/guilds/${guild.id}`))).toBe('ok');
  });

  it('offers a command only where it was registered to work', async () => {
    const { discord, guild, seat, register } = await stage();
    await register([named('dm', { contexts: [1] }), named('bot', { integration_types: [0] }), named('any')]);
    await register([named('local')], `/guilds/${guild.id}`);
    const offered = (channel) => discord.commands(channel).map(({ name }) => name);
    expect(offered(seat.channel)).toEqual(['local', 'bot', 'any']);
    expect(offered(discord.dmWith(seat.user))).toEqual(['dm', 'bot', 'any']);
    expect(offered(discord.addChannel(discord.addGuild('Away', { botIsMember: false }), 'a'))).toEqual(['any']);
  });
});

describe('running', () => {
  it('delivers a subcommand with its file, once the client is satisfied', async () => {
    const { discord, guild, seat, register, receive } = await stage();
    const options = [named('file', { type: 11, required: true }), named('n', { type: 4, max_value: 3 })];
    await register([
      named('stories', {
        default_member_permissions: `${Can.ManageGuild}`,
        options: [named('add', { type: 1, options })],
      }),
    ]);
    const file = { name: 'a.ink', data: Buffer.from('Hello') };
    await expect(discord.command(seat, 'stories add', { file })).rejects.toThrow('permission');
    discord.setPermissions(guild, seat.user, Can.ManageGuild | Can.UseApplicationCommands);
    await expect(discord.command(seat, 'stories')).rejects.toThrow('needs a subcommand');
    await expect(discord.command(seat, 'stories add')).rejects.toThrow('required');
    await expect(discord.command(seat, 'stories add', { file, n: 4 })).rejects.toThrow('whole number');

    const { interaction } = await receive(discord.command(seat, 'stories add', { file, n: 3 }));
    expect([interaction.options.getSubcommand(), interaction.options.getInteger('n')]).toEqual(['add', 3]);
    expect(await (await fetch(interaction.options.getAttachment('file').url)).text()).toBe('Hello');
  });

  it('autocompletes, and takes nothing but choices in answer', async () => {
    const { discord, client, seat, register, receive } = await stage();
    await register([named('a', { options: [named('story', { type: 3, autocomplete: true })] })]);
    const { interaction, outcome } = await receive(discord.autocomplete(seat, 'a', 'story', { story: 'ti' }));
    const path = `/interactions/${interaction.id}/${interaction.token}/callback`;
    expect(await verdict(client.rest.post(path, { body: { type: 5 } }))).toBe(50035);
    await interaction.respond([{ name: 'Time', value: interaction.options.getFocused() }]);
    expect(await outcome).toEqual({ kind: 'choices', choices: [{ name: 'Time', value: 'ti' }] });
  });
});

it("gives an interaction its user's locale and a Community server's, and a message none", async () => {
  const { discord, seat, go } = await stage();
  discord.setLocale(seat.user, 'ja');
  const community = discord.addChannel(discord.addGuild('Madrid', { locale: 'es-ES' }), 'general');
  expect((await go()).interaction).toMatchObject({ locale: 'ja', guildLocale: 'en-US' });
  expect((await go({ ...seat, channel: community })).interaction).toMatchObject({ locale: 'ja', guildLocale: 'es-ES' });
  expect(discord.say(seat, 'hi')).not.toHaveProperty('locale');
});
