import {
  channelMention,
  PermissionFlagsBits,
  time,
  TimestampStyles,
  type ChatInputCommandInteraction,
  type Guild,
} from 'discord.js';
import { logAction } from '../../discord/audit.js';
import type { Bot } from '../../discord/contracts.js';
import { askForInvite } from '../../discord/install.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { MANOR_ID } from '../../games/manor/index.js';
import type { DailyPost } from '../../storage/server-settings.js';
import { dayAt, nextMidnight } from './days.js';

const TO_POST = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.EmbedLinks;

export async function setDaily(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const say = sayTo(interaction);
  const channelId = interaction.options.getChannel('channel')?.id;
  if (!channelId) {
    await bot.servers.change(place, (old) => ({ ...old, daily: undefined }));
    logAction(interaction, bot, 'daily-off', {});
    return replyPrivately(interaction, say('settings-daily-off'));
  }

  const channel = channelMention(channelId);
  if (!interaction.guild || troubleIn(interaction.guild, channelId)) {
    return replyPrivately(interaction, askForInvite(interaction, say) ?? say('settings-daily-refused', { channel }));
  }
  await bot.servers.change(place, (old) => {
    // Moving the post does not cancel one that is due.
    const since = old.daily && !old.daily.trouble ? old.daily.since : dayAt(bot.now());
    return { ...old, daily: { channelId, language: say.language, since } };
  });
  logAction(interaction, bot, 'daily', { channelId });
  const when = time(nextMidnight(bot.now()), TimestampStyles.RelativeTime);
  const paragraphs = [say('settings-daily-on', { channel, when }), ...dailyWarnings(interaction, bot, place)];
  await replyPrivately(interaction, paragraphs.join('\n\n'));
}

/** What has stopped the daily post, or will stop the next. */
export function dailyWarnings(interaction: ChatInputCommandInteraction, { servers }: Bot, place: string): string[] {
  const { daily } = servers.settingsOf(place);
  if (!daily) return [];
  const say = sayTo(interaction);
  const { guild } = interaction;
  const trouble = (guild?.available && troubleIn(guild, daily.channelId)) || daily.trouble;
  return [
    ...(trouble ? [say(`settings-daily-${trouble}`, { channel: channelMention(daily.channelId) })] : []),
    ...(servers.isHidden(place, MANOR_ID) ? [say('settings-daily-hidden')] : []),
  ];
}

function troubleIn({ channels, members: { me } }: Guild, channelId: string): DailyPost['trouble'] {
  const channel = channels.cache.get(channelId);
  if (!channel) return 'gone';
  return me && !channel.permissionsFor(me).has(TO_POST) ? 'forbidden' : undefined;
}
