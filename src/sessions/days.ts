import type { Session } from '../storage/sessions.js';

export const DAY_MS = 86_400_000;

/** The UTC day, such as `2026-12-25`. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

/** A day's key, as a daily game's place and as a leaderboard. A story's id cannot hold a slash. */
export function dailyKey(day: string): string {
  return `daily/${day}`;
}

/** The day that a daily game belongs to, whenever it is finished. */
export function dayOf({ place }: Session): string {
  return place.slice(dailyKey('').length);
}

/** Days finished in a row up to `day`. That day itself may still be to play. */
export function streakOn(day: string, finishedDays: string[]): number {
  const finished = new Set(finishedDays);
  let streak = 0;
  for (let each = finished.has(day) ? day : dayBefore(day); finished.has(each); each = dayBefore(each)) streak++;
  return streak;
}
