import { time, TimestampStyles, type AutocompleteInteraction, type ChatInputCommandInteraction } from 'discord.js';
import { logAction } from '../../discord/audit.js';
import { OPTIONS_PER_MENU } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { addDays, clockAt, startOf, todayIn } from '../calendar/index.js';
import { readZone, searchZones } from './zones.js';

export async function setTimeZone(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const say = sayTo(interaction);
  const typed = interaction.options.getString('zone', true);
  // A suggestion that is edited, or recalled, arrives as its label.
  const zone = readZone(typed.replace(/ · .*/, ''));
  if (!zone) return replyPrivately(interaction, say('settings-no-such-zone', { typed: literal(shorten(typed, 60)) }));
  await bot.servers.change(place, (old) => ({ ...old, timeZone: zone }));
  logAction(interaction, bot, 'timezone', { zone });
  const when = time(new Date(startOf(addDays(todayIn(bot, place), 1), zone)), TimestampStyles.RelativeTime);
  await replyPrivately(interaction, say('settings-zone-set', { zone, now: clockAt(bot.now(), zone), when }));
}

/** Each with the time there, by which a manager can tell their own. */
export function suggestZones(interaction: AutocompleteInteraction, bot: Bot): Promise<void> {
  const zones = searchZones(interaction.options.getFocused()).slice(0, OPTIONS_PER_MENU);
  return interaction.respond(
    zones.map((zone) => ({ name: `${zone} · ${clockAt(bot.now(), zone).slice(-5)}`, value: zone })),
  );
}
