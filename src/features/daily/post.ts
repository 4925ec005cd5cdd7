import { ButtonStyle } from 'discord.js';
import { ACCENT, button, buttonRows, type Content } from '../../discord/components.js';
import type { Say } from '../../locales/index.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { PLAY_DAILY } from './play.js';
import type { DayReport } from './report.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const MOST_NAMED = 5;

/** `day` is the one reported on, and `teaser` is of the house that follows it. */
export function drawDailyPost(day: string, report: DayReport, teaser: string | undefined, say: Say): Content {
  const { podium, finished, won, deadliest, streak } = report;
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
    deadliest && `💀 ${say('post-deadliest', { room: literal(deadliest.room), count: deadliest.deaths })}`,
    `🔥 ${say('post-streak', { days: streak })}`,
  ];
  return {
    embeds: [
      {
        color: ACCENT,
        title: say('post-title', { day }),
        description: `${placings.join('\n')}\n\n${facts.filter(Boolean).join('\n')}`,
        fields: teaser ? [{ name: say('post-today'), value: teaser }] : [],
      },
    ],
    components: buttonRows([button(PLAY_DAILY, say('post-play'), ButtonStyle.Primary)]),
  };
}
