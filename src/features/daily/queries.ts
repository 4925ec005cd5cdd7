import type { Person } from '../../sessions/contracts.js';
import { insertIfNew, updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';

/** One player's attempt at one date's house, such as `2026-12-25`. */
interface Attempt {
  user_id: string;
  day: string;
}

/** Saves its end, and gives the servers that it ranks in: in a fixed order, so that two finishers cannot deadlock. */
export async function finishAttempt(
  db: Database,
  attempt: Attempt,
  end: Pick<Tables['dailies'], 'score' | 'outcome' | 'last_room'>,
): Promise<{ place: string; name: string }[]> {
  await updateRows(db, 'dailies', attempt, end);
  return db
    .selectFrom('daily_places')
    .select(['place', 'name'])
    .where((eb) => eb.and(attempt))
    .orderBy('place')
    .execute();
}

/**
 * Enters the attempt in a server, and says whether it is finished and new there. It is ranked only once, so that
 * a score which a moderator removed stays removed.
 */
export async function enterAttempt(db: Database, day: string, place: string, { id, name }: Person): Promise<boolean> {
  const attempt = { user_id: id, day };
  // An update, for its row lock: the last move may be finishing the attempt in another process.
  const row = await db
    .updateTable('dailies')
    .set((eb) => ({ score: eb.ref('score') }))
    .where((eb) => eb.and(attempt))
    .returning('score')
    .executeTakeFirst();
  return (await insertIfNew(db, 'daily_places', { ...attempt, place, name })) && typeof row?.score === 'number';
}

/** Their unfinished attempts no longer rank in that server, wherever they are finished. */
export async function withdrawAttempts(db: Database, place: string, userId: string): Promise<void> {
  const unfinished = db.selectFrom('dailies').select('day').where('user_id', '=', userId).where('score', 'is', null);
  await db
    .deleteFrom('daily_places')
    .where((eb) => eb.and({ user_id: userId, place }))
    .where('day', 'in', unfinished)
    .execute();
}

export async function listFinishedDays(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('dailies')
    .select('day')
    .where('user_id', '=', userId)
    .where('score', 'is not', null)
    .execute();
  return rows.map(({ day }) => day);
}

/** Markers and pins matter only while an attempt can still be begun. */
export async function dropDaysBefore(db: Database, day: string): Promise<void> {
  for (const table of ['spent_attempts', 'daily_editions'] as const) {
    await db.deleteFrom(table).where('day', '<', day).execute();
  }
}
