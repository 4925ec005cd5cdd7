import { deflateRawSync } from 'node:zlib';
import type { Person } from './parties.js';
import type { Database, Tables } from './schema.js';

/** One player's attempt on one UTC day, such as `2026-12-25`. */
export interface Attempt {
  user_id: string;
  day: string;
}

export async function findAttempt(db: Database, attempt: Attempt): Promise<{ sessionId: string } | undefined> {
  return db
    .selectFrom('dailies')
    .select('session_id as sessionId')
    .where((eb) => eb.and(attempt))
    .executeTakeFirst();
}

/** False if they already have an attempt that day. */
export async function insertAttempt(db: Database, attempt: Attempt, sessionId: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('dailies')
    .values({ ...attempt, session_id: sessionId, score: null, outcome: null, last_room: null })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

/** Saves its end, and gives the servers that it ranks in: in a fixed order, so that two finishers cannot deadlock. */
export async function finishAttempt(
  db: Database,
  attempt: Attempt,
  end: Pick<Tables['dailies'], 'score' | 'outcome' | 'last_room'>,
): Promise<{ place: string; name: string }[]> {
  await db
    .updateTable('dailies')
    .set(end)
    .where((eb) => eb.and(attempt))
    .execute();
  return db
    .selectFrom('daily_places')
    .select(['place', 'name'])
    .where((eb) => eb.and(attempt))
    .orderBy('place')
    .execute();
}

/**
 * Enters the attempt in a server, and gives its score if it is finished and new there. It is ranked only once, so that
 * a score which a moderator removed stays removed.
 */
export async function enterAttempt(
  db: Database,
  day: string,
  place: string,
  { id, name }: Person,
): Promise<number | undefined> {
  const attempt = { user_id: id, day };
  // An update, for its row lock: the last move may be finishing the attempt in another process.
  const row = await db
    .updateTable('dailies')
    .set((eb) => ({ score: eb.ref('score') }))
    .where((eb) => eb.and(attempt))
    .returning('score')
    .executeTakeFirst();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('daily_places')
    .values({ ...attempt, place, name })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n ? (row?.score ?? undefined) : undefined;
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

export async function isSpent(db: Database, marker: string): Promise<boolean> {
  return (
    (await db.selectFrom('spent_attempts').select('day').where('marker', '=', marker).executeTakeFirst()) !== undefined
  );
}

export async function markSpent(db: Database, marker: string, day: string): Promise<void> {
  await db
    .insertInto('spent_attempts')
    .values({ marker, day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The hash of the edition that the day is pinned to. */
export async function findPin(db: Database, day: string): Promise<string | undefined> {
  const pin = await db.selectFrom('daily_editions').select('edition_hash').where('day', '=', day).executeTakeFirst();
  return pin?.edition_hash;
}

/** The first pin stands. */
export async function savePin(db: Database, day: string, hash: string): Promise<void> {
  await db
    .insertInto('daily_editions')
    .values({ day, edition_hash: hash })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The hash of an edition already played that day. One with no text is passed over: it holds no house to share. */
export async function findPlayedEdition(db: Database, day: string): Promise<string | undefined> {
  const played = await db
    .selectFrom('sessions')
    .innerJoin('editions', 'editions.hash', 'sessions.edition_hash')
    .select('hash')
    .where((eb) => eb.and({ place: '', mode: 'daily', occasion: day }))
    .where('content', '!=', deflateRawSync(''))
    .orderBy('updated_at')
    .limit(1)
    .executeTakeFirst();
  return played?.hash;
}

/** Markers and pins matter only while an attempt can still be begun. */
export async function dropDaysBefore(db: Database, day: string): Promise<void> {
  for (const table of ['spent_attempts', 'daily_editions'] as const) {
    await db.deleteFrom(table).where('day', '<', day).execute();
  }
}
