// A server's own date. A day is written as `2026-12-25`, and a week is named by its Monday.
import type { Services } from '../../sessions/contracts.js';

export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;

/** Every date begins first in UTC+14 and ends last in UTC−12. These names have the opposite sign. */
export const FIRST_ZONE = 'Etc/GMT-14';
export const LAST_ZONE = 'Etc/GMT+12';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Such as `2026-12-25 18:30`, which sorts as text. */
export function clockAt(time: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(time);
}

export function dayAt(time: number, timeZone = 'UTC'): string {
  return clockAt(time, timeZone).slice(0, 10);
}

/** The latest date on which that hour has come. */
export function lastDayAtHour(time: number, timeZone: string, hour: number): string {
  const [day = '', clock = ''] = clockAt(time, timeZone).split(' ');
  return Number.parseInt(clock) >= hour ? day : addDays(day, -1);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** When that date, or that hour of it, begins. It is searched for, since a change of the clocks can skip an hour. */
export function startOf(day: string, timeZone = 'UTC', hour = 0): number {
  let [before, from] = [Date.parse(day) + (hour - 15) * HOUR_MS, Date.parse(day) + (hour + 13) * HOUR_MS];
  while (from - before > MINUTE_MS) {
    const middle = before + Math.floor((from - before) / 2 / MINUTE_MS) * MINUTE_MS;
    if (lastDayAtHour(middle, timeZone, hour) < day) before = middle;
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
