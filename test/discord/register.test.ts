import { ChannelType, SlashCommandBuilder } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { startParlor } from '../support/parlor.js';

const names = (list) => list.map(({ name }) => name).toSorted();
const ALL = names(commands.map(({ data }) => data));

describe('registering commands', () => {
  it.each([true, false])('happens once, with user install %s', async (userInstall) => {
    const { discord, channel, requests, restart } = await startParlor({ userInstall });
    await restart();
    expect(requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
    expect(names(discord.commands(channel))).toEqual(ALL);
  });

  it('happens again when a command changed', async () => {
    const list = [...commands];
    const { discord, channel, restart } = await startParlor({ commands: list });
    list.pop();
    await restart();
    expect(discord.commands(channel)).toHaveLength(commands.length - 1);
  });

  it('happens again when a translation changed, unless Discord would drop it', async () => {
    const option = { type: 3, name: 'side', description: 'Side', description_localizations: {} };
    const data = { name: 'coin', toJSON: () => ({ name: 'coin', description: 'Toss', options: [option] }) };
    const { discord, channel, requests, restart } = await startParlor({ commands: [{ ...commands[0], data }] });
    const registersAfter = async (translations) => {
      option.description_localizations = translations;
      requests.length = 0;
      await restart();
      return requests.some(({ method }) => method === 'PUT');
    };
    expect(await registersAfter({ fr: 'Side' })).toBe(false);
    expect(await registersAfter({ fr: 'Side', de: 'Seite' })).toBe(true);
    expect(discord.commands(channel)[0].options[0].description_localizations).toEqual({ de: 'Seite' });
    expect(await registersAfter({ de: 'Seite', fr: 'Side' })).toBe(false);
    expect(await registersAfter({})).toBe(true);
  });

  it('happens again when any field is set, changed or no longer sent', async () => {
    const build = ({ nsfw, types = [] }: any) => {
      const data = new SlashCommandBuilder().setName('coin').setDescription('Toss');
      if (nsfw) data.setNSFW(true);
      return data.addChannelOption((option) => {
        if (types.length > 0) option.addChannelTypes(types);
        return option.setName('where').setDescription('Where');
      });
    };
    const command = { ...commands[0], data: build({}) };
    const { requests, restart } = await startParlor({ commands: [command] });
    const { GuildText, GuildVoice } = ChannelType;
    for (const fields of [{ types: [GuildText] }, { types: [GuildVoice] }, {}, { nsfw: true }, {}]) {
      command.data = build(fields);
      requests.length = 0;
      await restart();
      await restart();
      expect(requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
    }
  });

  it('shows no command twice as DISCORD_GUILD_ID is set, changed and removed', async () => {
    const { discord, guild, channel, requests, restart } = await startParlor();
    const other = discord.addGuild('Other');
    const channels = [channel, discord.addChannel(other, 'chat')];
    const offered = () => channels.map((where) => names(discord.commands(where)));

    await restart({ DISCORD_GUILD_ID: guild.id });
    expect(offered()).toEqual([ALL, []]);
    requests.length = 0;
    await restart({ DISCORD_GUILD_ID: guild.id });
    expect(requests.filter(({ method }) => method === 'PUT')).toEqual([]);
    await restart({ DISCORD_GUILD_ID: other.id });
    expect(offered()).toEqual([[], ALL]);
    await restart();
    expect(offered()).toEqual([ALL, ALL]);
  });
});
