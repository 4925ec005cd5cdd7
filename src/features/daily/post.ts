import { ButtonStyle, type APIEmbed } from 'discord.js';
import { ACCENT, button, buttonRows, type Content } from '../../discord/components.js';
import type { Say } from '../../locales/index.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { addDays } from '../calendar/index.js';
import { PLAY_DAILY } from './play.js';
import type { DayReport, Deadliest } from './report.js';

const MEDALS = ['🥇', '🥈', '🥉'];
export const MOST_NAMED = 5;

interface Post {
  day: string;
  /** Of the day before. */
  report: DayReport | undefined;
  deadliest: Deadliest | undefined;
  /** Of the house that the button opens. */
  teaser: string;
  news: APIEmbed[];
}

export function drawDailyPost({ day, report, deadliest, teaser, news }: Post, say: Say): Content {
  const paragraphs = [
    ...(report ? tellReport(report, say) : [say('post-nobody')]),
    deadliest &&
      `💀 ${say('post-deadliest', { day: deadliest.day, room: literal(deadliest.room), count: deadliest.deaths })}`,
  ];
  return {
    embeds: [
      {
        color: ACCENT,
        title: say('post-title', { day: addDays(day, -1) }),
        description: paragraphs.filter(Boolean).join('\n\n'),
        fields: teaser ? [{ name: say('post-today'), value: teaser }] : [],
      },
      ...news,
    ],
    components: buttonRows([button(PLAY_DAILY, say('post-play'), ButtonStyle.Primary)]),
  };
}

function tellReport({ podium, finished, won, streak }: DayReport, say: Say): string[] {
  const placings = podium
    .slice(0, MOST_NAMED)
    .map(
      ({ rank, name, score }) =>
        `${MEDALS[rank - 1]} ${say('post-placing', { name: isolate(literal(tidy(name))), score })}`,
    );
  if (podium.length > MOST_NAMED) placings.push(say('post-more-tied', { count: podium.length - MOST_NAMED }));
  const facts = [
    `🚪 ${say('post-finished', { count: finished })}`,
    won !== undefined && `🏆 ${say('post-won', { count: won })}`,
    `🔥 ${say('post-streak', { days: streak })}`,
  ];
  return [placings.join('\n'), facts.filter(Boolean).join('\n')];
}
