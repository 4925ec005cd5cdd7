export const DAY_MS = 86_400_000;

/** The UTC day, such as `2026-12-25`. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

/** A day's leaderboard. A story's id cannot hold a slash. */
export function dailyBoard(day: string): string {
  return `daily/${day}`;
}

/** Days finished in a row up to `day`. That day itself may still be to play. */
export function streakOn(day: string, finishedDays: string[]): number {
  const finished = new Set(finishedDays);
  let streak = 0;
  for (let each = finished.has(day) ? day : dayBefore(day); finished.has(each); each = dayBefore(each)) streak++;
  return streak;
}
