import { listScores, type Scored } from '../storage/daily-boards.js';
import type { Standing, Standings } from '../storage/rankings.js';
import type { Database } from '../storage/schema.js';
import { DAY_MS, dailyBoard, dayAt, WEEK } from './days.js';

const FIRST_PLACE_POINTS = 10;
const DAYS_COUNTED = 5;

/** Takes scores with the best first. Equal ones share a rank. */
export function ranked(scores: Scored[]): Standing[] {
  let rank = 0;
  return scores.map(({ userId, name, score }, index) => {
    if (score !== scores[index - 1]?.score) rank = index + 1;
    return { userId, name, score, rank };
  });
}

/** Adds up each player's best days by placing and not by score, so that an easy house is worth no more. */
export function rankWeek(days: Scored[][]): Standing[] {
  const players = new Map<string, { name: string; points: number[] }>();
  for (const { userId, name, rank } of days.flatMap(ranked)) {
    const earlier = players.get(userId)?.points ?? [];
    players.set(userId, { name, points: [...earlier, Math.max(1, FIRST_PLACE_POINTS + 1 - rank)] });
  }
  const totals = [...players].map(([userId, { name, points }]) => {
    const best = points.toSorted((a, b) => b - a).slice(0, DAYS_COUNTED);
    return { userId, name, score: best.reduce((sum, each) => sum + each) };
  });
  return ranked(totals.toSorted((a, b) => b.score - a.score));
}

/** The seven days that end with `day`, oldest first. */
export function weekTo(day: string): string[] {
  return Array.from({ length: WEEK }, (_, index) => dayAt(Date.parse(day) - (WEEK - 1 - index) * DAY_MS));
}

export async function readWeek(
  db: Database,
  place: string,
  days: string[],
  userId: string,
  length: number,
): Promise<Standings> {
  const all = rankWeek(await Promise.all(days.map((day) => listScores(db, { place, board: dailyBoard(day) }))));
  return { top: all.slice(0, length), own: all.find((each) => each.userId === userId), players: all.length };
}
