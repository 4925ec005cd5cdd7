import type { APIEmbedField, ChatInputCommandInteraction } from 'discord.js';
import { ACCENT } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { beforeReply, replyPrivately } from '../../discord/respond.js';
import { quoteTitle, readStory } from '../../discord/story-option.js';
import type { Say } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { readStats, total, type Count, type Stats } from './stats.js';

// With names this long, even if every character needs escaping, the endings fit a description and the stops a field.
const NAME_LENGTH = 40;
const MOST_ENDINGS = 30;
const MOST_STOPS = 8;

export async function showStats(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const story = await readStory(interaction, bot, place);
  if (!story) return;
  const say = sayTo(interaction);
  const stats = await beforeReply(interaction, readStats(bot, place, story), { isPrivate: true });
  const { finished, unfinished } = stats;
  const title = quoteTitle(story);
  const covers = [say('stats-covers'), ...(bot.expiryDays ? [say('stats-expiry', { days: bot.expiryDays })] : [])];
  if (finished + unfinished === 0)
    return replyPrivately(interaction, [say('stats-none', { title }), ...covers].join('\n'));

  const description = [
    say('stats-games', { begun: finished + unfinished, finished, unfinished }),
    ...describeEndings(say, stats),
  ].join('\n');
  await replyPrivately(interaction, {
    embeds: [
      {
        color: ACCENT,
        title: shorten(say('stats-title', { title }), 256),
        description,
        fields: describeStops(say, stats),
        footer: { text: covers.join('\n') },
      },
    ],
  });
}

function describeEndings(say: Say, { endings, finished }: Stats): string[] {
  if (finished === 0) return [];
  const more = endings.length - MOST_ENDINGS;
  return [
    `\n**${say('stats-endings')}**`,
    ...endings.slice(0, MOST_ENDINGS).map((ending) => describeCount(say, ending, finished)),
    ...(more > 0 ? [say('stats-more-endings', { count: more })] : []),
  ];
}

function describeStops(say: Say, { stops, unfinished }: Stats): APIEmbedField[] {
  const count = total(stops);
  if (count === 0) return [];
  const lines = stops.slice(0, MOST_STOPS).map((stop) => describeCount(say, stop, count));
  return [
    { name: count < unfinished ? say('stats-stops-latest', { count }) : say('stats-stops'), value: lines.join('\n') },
  ];
}

function describeCount(say: Say, { name, games }: Count, outOf: number): string {
  return say('stats-line', {
    name: literal(shorten(name, NAME_LENGTH)) || say('stats-unnamed-scene'),
    count: games,
    share: new Intl.NumberFormat(say.language, { style: 'percent' }).format(games / outOf),
  });
}
