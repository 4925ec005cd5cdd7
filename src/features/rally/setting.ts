import {
  channelMention,
  ChannelType,
  PermissionFlagsBits as Can,
  SlashCommandSubcommandBuilder,
  type ChatInputCommandInteraction,
} from 'discord.js';
import { logAction } from '../../discord/audit.js';
import type { Bot, Setting } from '../../discord/contracts.js';
import { askForInvite } from '../../discord/install.js';
import { described, sayTo } from '../../discord/language.js';
import { botMay } from '../../discord/permissions.js';
import { replyPrivately } from '../../discord/respond.js';

declare module '../../storage/server-settings.js' {
  interface ServerSettings {
    /** The id of the channel where a plain message can be a call. */
    rallyChannel?: string | undefined;
  }
}

export const rallySetting: Setting = {
  data: described(new SlashCommandSubcommandBuilder().setName('rally'), 'rally-setting').addChannelOption((option) =>
    described(option.setName('channel'), 'rally-setting-channel').addChannelTypes(ChannelType.GuildText),
  ),

  async execute(interaction, bot, place) {
    const say = sayTo(interaction);
    const rallyChannel = interaction.options.getChannel('channel')?.id;
    await bot.servers.change(place, (old) => ({ ...old, rallyChannel }));
    logAction(interaction, bot, rallyChannel ? 'rally' : 'rally-off', { channelId: rallyChannel });
    if (!rallyChannel) return replyPrivately(interaction, say('rally-setting-off'));
    const facts = { channel: channelMention(rallyChannel) };
    const warnings = warningsFor(interaction, bot, rallyChannel);
    const outcome = say(warnings.length > 0 ? 'rally-setting-saved' : 'rally-setting-on', facts);
    await replyPrivately(interaction, [outcome, ...warnings].join('\n\n'));
  },

  show(interaction, bot, place) {
    const say = sayTo(interaction);
    const { rallyChannel } = bot.servers.settingsOf(place);
    if (!rallyChannel) return { line: say('rally-setting-line-off'), warnings: [] };
    return {
      line: say('rally-setting-line', { channel: channelMention(rallyChannel) }),
      warnings: warningsFor(interaction, bot, rallyChannel),
    };
  },
};

/** It asks only memory. */
export function takesPlainCalls({ readsContent, servers }: Bot, place: string, channelId: string): boolean {
  return readsContent && servers.settingsOf(place).rallyChannel === channelId;
}

function warningsFor(interaction: ChatInputCommandInteraction, { readsContent }: Bot, channelId: string): string[] {
  const say = sayTo(interaction);
  const { guild } = interaction;
  const facts = { channel: channelMention(channelId) };
  const channel = guild?.channels.cache.get(channelId);
  if (guild?.available && !channel) return [say('rally-setting-gone')];
  const isAllowed = guild && botMay(channel, Can.SendMessages | Can.EmbedLinks);
  return [
    ...(readsContent ? [] : [say('rally-setting-no-intent', facts)]),
    ...(isAllowed ? [] : [askForInvite(interaction, say) ?? say('rally-setting-forbidden', facts)]),
  ];
}
