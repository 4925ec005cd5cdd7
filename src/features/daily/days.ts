export const DAY_MS = 86_400_000;
export const WEEK = 7;

/** The UTC day, such as `2026-12-25`. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

export function nextMidnight(time: number): Date {
  return new Date(Date.parse(dayAt(time)) + DAY_MS);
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
