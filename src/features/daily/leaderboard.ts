import type { Press } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import { refuseButton } from '../../discord/respond.js';
import { addDays, todayIn } from '../calendar/index.js';
import {
  bestFirst,
  drawLeaderboard,
  ranked,
  readStandings,
  PER_PAGE,
  readPage,
  turnBoard,
  type BoardPage,
  type Scored,
  type Standing,
  type Viewer,
} from '../scores/index.js';
import { dailyBoard, WEEK } from './days.js';

const FIRST_PLACE_POINTS = 10;
const DAYS_COUNTED = 5;

export const PERIODS = ['today', 'yesterday', 'week'] as const;

export const DAILY_BOARD = 'daily-board';

/** `day` is the last one counted. A page's buttons name it, so that midnight does not change the board under them. */
export async function drawDailyBoard(
  bot: Bot,
  { place, userId, say }: Viewer,
  period: (typeof PERIODS)[number] = 'today',
  day: string = addDays(todayIn(bot, place), period === 'yesterday' ? -1 : 0),
  page = 0,
): Promise<BoardPage> {
  const idOf = (other: number): string => customId(DAILY_BOARD, userId, other, period, day);
  const paging = { page, idOf, howToEnter: say('board-enter-daily') };
  if (period === 'week') {
    const days = Array.from({ length: WEEK }, (_, index) => addDays(day, index + 1 - WEEK));
    const boards = days.map((each) => bestFirst(bot.db, { place, board: dailyBoard(each) }).execute());
    const top = rankWeek(await Promise.all(boards));
    const week = { top, own: top.find((each) => each.userId === userId), entries: top.length };
    const title = say('board-week-title', { from: days[0] ?? day, to: day });
    return drawLeaderboard(week, { ...paging, title, footer: say('board-week-rules') }, say);
  }
  const standings = await readStandings(bot.db, { place, board: dailyBoard(day) }, userId, (page + 1) * PER_PAGE);
  const closed = day < todayIn(bot, place) ? { isOver: true, howToEnter: say('board-yesterday-closed') } : {};
  return drawLeaderboard(standings, { ...paging, ...closed, title: say('board-daily-title', { day }) }, say);
}

export function turnDailyBoard(interaction: Press, [ownerId, at, span, day = '']: string[], bot: Bot): Promise<void> {
  const [page, period] = [readPage(at), PERIODS.find((each) => each === span)];
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0;
  if (!interaction.guildId || page === undefined || !period || !isDay) return refuseButton(interaction);
  return turnBoard(interaction, bot, ownerId, (viewer) => drawDailyBoard(bot, viewer, period, day, page));
}

/** Adds up each player's best days by rank and not by score, so that an easy house is worth no more. */
export function rankWeek(days: Scored[][]): Standing[] {
  const players = new Map<string, { name: string; points: number[] }>();
  for (const { userId, name, rank } of days.flatMap((day) => ranked(day))) {
    const earlier = players.get(userId)?.points ?? [];
    players.set(userId, { name, points: [...earlier, Math.max(1, FIRST_PLACE_POINTS + 1 - rank)] });
  }
  const totals = [...players].map(([userId, { name, points }]) => {
    const best = points.toSorted((a, b) => b - a).slice(0, DAYS_COUNTED);
    return { userId, name, score: best.reduce((sum, each) => sum + each) };
  });
  return ranked(totals.toSorted((a, b) => b.score - a.score));
}
