import { codeBlock } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import type { Say } from '../../locales/index.js';
import { dailyBoard, dayAt, dayBefore } from '../../sessions/days.js';
import { wordedFor } from '../../sessions/modes/index.js';
import { readWeek, weekTo } from '../../sessions/placings.js';
import { findEarlierSeason, storyBoard } from '../../sessions/seasons.js';
import { readStandings, type Standing, type Standings } from '../../storage/rankings.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Bot } from '../command.js';
import { ACCENT, button, buttonRows, type Button } from '../components.js';
import { customId } from '../custom-id.js';
import type { Content } from '../respond.js';

const TOP = 10;
// An embed's code block on a narrow phone.
const WIDTH = 26;
const SHORTEST_NAME = 8;

interface Viewer {
  place: string;
  userId: string;
  say: Say;
}

export const PERIODS = ['today', 'yesterday', 'week'] as const;
type Period = (typeof PERIODS)[number];

export async function drawDailyBoard(
  bot: Bot,
  { place, userId, say }: Viewer,
  period: Period = 'today',
): Promise<Content> {
  const today = dayAt(bot.now());
  if (period === 'week') {
    const days = weekTo(today);
    const title = say('board-week-title', { from: days[0] ?? today, to: today });
    const week = await readWeek(bot.db, place, days, userId, TOP);
    const { embeds = [] } = drawLeaderboard(title, week, { howToEnter: say('board-enter-daily') }, say);
    return { embeds: embeds.map((embed) => ({ ...embed, footer: { text: say('board-week-rules') } })) };
  }
  const day = period === 'today' ? today : dayBefore(today);
  const standings = await readStandings(bot.db, { place, board: dailyBoard(day) }, userId, TOP);
  const howToEnter = say(period === 'today' ? 'board-enter-daily' : 'board-yesterday-closed');
  return drawLeaderboard(say('board-daily-title', { day }), standings, { howToEnter, isOver: period !== 'today' }, say);
}

/** One season's board, by default the current one's, with buttons to the others. */
export async function drawStoryBoard(
  { db }: Bot,
  { place, userId, say }: Viewer,
  { id, title, mode, season: current = 1 }: Entry,
  season: number = current,
): Promise<Content> {
  const standings = await readStandings(db, { place, board: storyBoard(id, season) }, userId, TOP);
  const earlier = await findEarlierSeason(db, place, id, season);
  const to = (other: number, text: string): Button => button(customId('season', userId, other, id), text);
  const isOver = season !== current;
  const howToEnter = say(isOver ? 'board-past-season' : wordedFor({ mode }, 'board-enter-story'));
  return {
    ...drawLeaderboard(
      current > 1 ? say('board-season-title', { title, season }) : title,
      standings,
      { howToEnter, isOver },
      say,
    ),
    components: buttonRows([
      ...(earlier ? [to(earlier, say('board-earlier'))] : []),
      ...(isOver ? [to(current, say('board-current'))] : []),
    ]),
  };
}

function drawLeaderboard(
  title: string,
  { top, own, players }: Standings,
  { howToEnter, isOver }: { howToEnter: string; isOver?: boolean },
  say: Say,
): Content {
  const isFarDown = own && !top.some(({ userId }) => userId === own.userId);
  const shown = isFarDown ? [...top, own] : top;
  const widest = (text: (standing: Standing) => number): number =>
    Math.max(...shown.map((each) => String(text(each)).length));
  const [rankWidth, scoreWidth] = [widest(({ rank }) => rank), widest(({ score }) => score)];

  // Names come last, so that wide characters cannot push the numbers out of line.
  const lines = shown.map(({ userId, rank, score, name }) => {
    const start = `${userId === own?.userId ? '>' : ' '}${String(rank).padStart(rankWidth)}  ${String(score).padStart(scoreWidth)}  `;
    const text = tidy(name).replaceAll('`', "'").replaceAll('@', '@\u200b');
    return start + isolate(shorten(text, Math.max(SHORTEST_NAME, WIDTH - start.length)));
  });
  if (isFarDown) lines.splice(-1, 0, ' …');

  const summary = own
    ? say('board-own-rank', {
        rank: formatNumber(own.rank, say.language),
        players: formatNumber(players, say.language),
      })
    : howToEnter;
  const description =
    top.length > 0
      ? `${codeBlock(lines.join('\n'))}\n${summary}`
      : `${say(isOver ? 'board-stayed-empty' : 'board-empty')} ${howToEnter}`;
  return { embeds: [{ color: ACCENT, title: shorten(`🏆 ${literal(title)}`, 256), description }] };
}
