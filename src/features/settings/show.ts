import { PermissionFlagsBits, type ChatInputCommandInteraction } from 'discord.js';
import { ACCENT, type Content } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { askForInvite } from '../../discord/install.js';
import { sayTo } from '../../discord/language.js';
import { sayIn } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { zoneOf } from '../calendar/index.js';
import { dailyLine, dailyWarnings } from '../daily/index.js';

const FOR_THREADS = [
  [PermissionFlagsBits.CreatePublicThreads, 'settings-permission-create-threads'],
  [PermissionFlagsBits.SendMessagesInThreads, 'settings-permission-send-in-threads'],
] as const;
const LIST_LENGTH = 2500;

export async function drawSettings(interaction: ChatInputCommandInteraction, bot: Bot): Promise<Content> {
  const { place } = contextOf(interaction);
  const say = sayTo(interaction);
  const { language, cards = 'channel', barred = [] } = bot.servers.settingsOf(place);
  const hidden = (await bot.catalog.list(place))
    .filter(({ id }) => bot.servers.isHidden(place, id))
    .map(({ title }) => literal(shorten(title, 40)));
  const others = bot.features.flatMap(({ setting }) => setting?.show(interaction, bot, place) ?? []);
  const lines = [
    say('settings-line-language', { language: language ? sayIn(language)('language-name') : say('settings-auto') }),
    say('settings-line-cards', { where: say(`settings-where-${cards}`) }),
    say('settings-line-zone', { zone: zoneOf(bot, place) }),
    dailyLine(bot, place, say),
    ...others.map(({ line }) => line),
    hidden.length > 0
      ? say('settings-line-hidden', { stories: shorten(listOf(say, hidden), LIST_LENGTH) })
      : say('settings-line-none-hidden'),
    say('settings-line-barred', { count: barred.length }),
  ];
  const paragraphs = [
    lines.map((line) => `- ${line}`).join('\n'),
    ...warningsFor(interaction, bot, place),
    ...dailyWarnings(interaction, bot, place),
    ...others.flatMap(({ warnings }) => warnings),
    say('settings-integrations'),
  ];
  return { embeds: [{ color: ACCENT, title: say('settings-title'), description: paragraphs.join('\n\n') }] };
}

/** What the settings need and lack. Discord tells of the bot's permissions only in the channel of the command. */
export function warningsFor(interaction: ChatInputCommandInteraction, { servers }: Bot, place: string): string[] {
  const say = sayTo(interaction);
  const needed = servers.settingsOf(place).cards === 'thread' ? FOR_THREADS : [];
  const lacking = needed.filter(([bit]) => !interaction.appPermissions.has(bit)).map(([, id]) => say(id));
  return lacking.length > 0
    ? [askForInvite(interaction, say) ?? say('settings-lacking', { permissions: listOf(say, lacking) })]
    : [];
}
