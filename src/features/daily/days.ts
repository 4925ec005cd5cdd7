import { addDays, DAY_MS, dayAt, FIRST_ZONE, LAST_ZONE, startOf } from '../calendar/index.js';

export const WEEK = 7;

/** The two or three dates that are today's somewhere. An attempt at any of them can be begun. */
export function openDays(time: number): string[] {
  const [first, last] = [dayAt(time, LAST_ZONE), dayAt(time, FIRST_ZONE)];
  return [0, 1, 2].map((days) => addDays(first, days)).filter((day) => day <= last);
}

/** A house is offered to finish for all of the next day, so it closes when that day has ended everywhere. */
export function closingOf(day: string): number {
  return startOf(addDays(day, 2), LAST_ZONE);
}

export function lastClosedDay(time: number): string {
  return addDays(dayAt(time, LAST_ZONE), -2);
}

/** A day's leaderboard. A story's id cannot hold a slash. */
export function dailyBoard(day: string): string {
  return `daily/${day}`;
}

/**
 * The days finished in the streak that stands on `day`, which may itself still be to play. A missed day adds nothing,
 * and breaks the streak only if it is the second in seven.
 */
export function streakOn(day: string, finishedDays: string[]): number {
  const numberOf = (each: string): number => Date.parse(each) / DAY_MS;
  const finished = new Set(finishedDays.map(numberOf));
  const last = numberOf(day);
  let streak = 0;
  let forgiven = -Infinity;
  for (let each = Math.min(...finished); each <= last; each++) {
    if (finished.has(each)) streak++;
    else if (each === last || streak === 0) continue;
    else if (each - forgiven >= WEEK) forgiven = each;
    else [streak, forgiven] = [0, -Infinity];
  }
  return streak;
}
