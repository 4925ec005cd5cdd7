// Each date has one post in a server, whatever becomes of its time zone and its hour.
import type { DailyPost } from '../../storage/server-settings.js';
import { addDays, dayAt, LAST_ZONE, lastDayAtHour, startOf } from '../calendar/index.js';
import type { Claim } from './post-queries.js';

type Timing = Pick<DailyPost, 'since' | 'hour'>;
type Last = Pick<Claim, 'day' | 'retry_at'> | undefined;

/**
 * The date whose post is to be sent now, if any. A change of zone can jump over a date before its hour has come, so a
 * post is owed for as long as its date is today's anywhere. Older ones were missed while the bot was down.
 */
export function duePost(daily: Timing, zone: string, last: Last, now: number): string | undefined {
  const latest = lastDayAtHour(now, zone, daily.hour ?? 0);
  const first = firstUnsent(daily, last);
  if (first > latest) return undefined;
  const oldest = dayAt(now, LAST_ZONE);
  if (first >= oldest) return first;
  return oldest < latest ? oldest : latest;
}

export function nextPostAt(daily: Timing, zone: string, last: Last, now: number): number {
  return Math.max(now, startOf(firstUnsent(daily, last), zone, daily.hour));
}

function firstUnsent({ since }: Timing, last: Last): string {
  if (!last || last.day <= since) return addDays(since, 1);
  return last.retry_at === null ? addDays(last.day, 1) : last.day;
}
