import type { Content } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { addDays, todayIn } from '../calendar/index.js';
import {
  bestFirst,
  drawLeaderboard,
  ranked,
  readStandings,
  TOP,
  type Scored,
  type Standing,
  type Viewer,
} from '../scores/index.js';
import { dailyBoard, WEEK } from './days.js';

const FIRST_PLACE_POINTS = 10;
const DAYS_COUNTED = 5;

export const PERIODS = ['today', 'yesterday', 'week'] as const;

export async function drawDailyBoard(
  bot: Bot,
  { place, userId, say }: Viewer,
  period: (typeof PERIODS)[number] = 'today',
): Promise<Content> {
  const today = todayIn(bot, place);
  if (period === 'week') {
    const days = Array.from({ length: WEEK }, (_, index) => addDays(today, index + 1 - WEEK));
    const boards = days.map((day) => bestFirst(bot.db, { place, board: dailyBoard(day) }).execute());
    const all = rankWeek(await Promise.all(boards));
    const week = { top: all.slice(0, TOP), own: all.find((each) => each.userId === userId), entries: all.length };
    const title = say('board-week-title', { from: days[0] ?? today, to: today });
    const { embeds = [] } = drawLeaderboard(title, week, { howToEnter: say('board-enter-daily') }, say);
    return { embeds: embeds.map((embed) => ({ ...embed, footer: { text: say('board-week-rules') } })) };
  }
  const day = period === 'today' ? today : addDays(today, -1);
  const standings = await readStandings(bot.db, { place, board: dailyBoard(day) }, userId, TOP);
  const howToEnter = say(period === 'today' ? 'board-enter-daily' : 'board-yesterday-closed');
  return drawLeaderboard(say('board-daily-title', { day }), standings, { howToEnter, isOver: period !== 'today' }, say);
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
