// A server's own date. A day is written as `2026-12-25`, and a week is named by its Monday.
import type { Services } from '../../sessions/contracts.js';

export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayAt(time: number, timeZone = 'UTC'): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(time);
}

export function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** Searched for, since a change of the clocks can skip midnight. */
export function startOf(day: string, timeZone = 'UTC'): number {
  let [before, from] = [Date.parse(day) - 15 * HOUR_MS, Date.parse(day) + 13 * HOUR_MS];
  while (from - before > MINUTE_MS) {
    const middle = before + Math.floor((from - before) / 2 / MINUTE_MS) * MINUTE_MS;
    if (dayAt(middle, timeZone) < day) before = middle;
    else from = middle;
  }
  return from;
}

export function zoneOf({ servers }: Services, place: string): string {
  return servers.settingsOf(place).timeZone ?? 'UTC';
}

export function todayIn(services: Services, place: string): string {
  return dayAt(services.now(), zoneOf(services, place));
}
