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
import type { Say } from '../../locales/index.js';
import { findRow } from '../../storage/rows.js';
import type { DailyPost } from '../../storage/server-settings.js';
import { lastDayAtHour, zoneOf } from '../calendar/index.js';
import { nextPostAt } from './due.js';
import { mentionOf, pingTrouble } from './ping.js';

const TO_POST = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.EmbedLinks;

/** A channel sets the post up afresh. Without one, a role or an hour changes only that, and nothing at all stops it. */
export async function setDaily(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const { options, guild } = interaction;
  const say = sayTo(interaction);
  if (!options.data[0]?.options?.length) {
    await bot.servers.change(place, (old) => ({ ...old, daily: undefined }));
    logAction(interaction, bot, 'daily-off', {});
    return replyPrivately(interaction, say('settings-daily-off'));
  }

  const chosen = options.getChannel('channel');
  const kept = chosen ? undefined : bot.servers.settingsOf(place).daily;
  const channelId = chosen?.id ?? kept?.channelId;
  if (!channelId) return replyPrivately(interaction, say('settings-daily-needs-channel'));
  const channel = channelMention(channelId);
  if (!guild || troubleIn(guild, channelId)) {
    const isGone = guild && !chosen && troubleIn(guild, channelId) === 'gone';
    const refusal = say(isGone ? 'settings-daily-gone' : 'settings-daily-refused', { channel });
    return replyPrivately(interaction, askForInvite(interaction, say) ?? refusal);
  }

  const roleId = options.getRole('role')?.id ?? kept?.roleId;
  const hour = options.getInteger('hour') ?? kept?.hour ?? 0;
  const zone = zoneOf(bot, place);
  const daily = { channelId, language: say.language, since: lastDayAtHour(bot.now(), zone, hour), roleId, hour };
  await bot.servers.change(place, (old) => {
    // Changing the post does not cancel one that is due.
    if (old.daily && !old.daily.trouble) daily.since = old.daily.since;
    return { ...old, daily };
  });
  logAction(interaction, bot, 'daily', { channelId, roleId, hour });
  const next = nextPostAt(daily, zone, await findRow(bot.db, 'daily_posts', { guild_id: place }), bot.now());
  const when = time(new Date(next), TimestampStyles.RelativeTime);
  const paragraphs = [
    say('settings-daily-on', { channel, time: clockOf(hour), zone, when }),
    roleId ? say('settings-daily-pings', { role: mentionOf(place, roleId) }) : say('settings-daily-quiet'),
    ...dailyWarnings(interaction, bot, place),
  ];
  await replyPrivately(interaction, paragraphs.join('\n\n'));
}

/** The post's line of /settings show. */
export function dailyLine({ servers }: Bot, place: string, say: Say): string {
  const { daily } = servers.settingsOf(place);
  if (!daily) return say('settings-line-no-daily');
  const line = say('settings-line-daily', { channel: channelMention(daily.channelId) });
  return [line, clockOf(daily.hour), ...(daily.roleId ? [`🔔 ${mentionOf(place, daily.roleId)}`] : [])].join(' · ');
}

/** What has stopped the daily post, or will stop the next or its ping. */
export function dailyWarnings(interaction: ChatInputCommandInteraction, { servers }: Bot, place: string): string[] {
  const { daily } = servers.settingsOf(place);
  if (!daily) return [];
  const say = sayTo(interaction);
  const { guild } = interaction;
  const trouble = (guild?.available && troubleIn(guild, daily.channelId)) || daily.trouble;
  const silence = guild?.available && pingTrouble(guild, daily);
  const facts = { channel: channelMention(daily.channelId), role: mentionOf(place, daily.roleId ?? '') };
  return [
    ...(trouble ? [say(`settings-daily-${trouble}`, facts)] : []),
    ...(silence ? [say(`settings-role-${silence}`, facts)] : []),
    ...(servers.isHidden(place, MANOR_ID) ? [say('settings-daily-hidden')] : []),
  ];
}

function clockOf(hour = 0): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

function troubleIn({ channels, members: { me } }: Guild, channelId: string): DailyPost['trouble'] {
  const channel = channels.cache.get(channelId);
  if (!channel) return 'gone';
  return me && !channel.permissionsFor(me).has(TO_POST) ? 'forbidden' : undefined;
}
