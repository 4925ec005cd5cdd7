import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from './schema.js';
import { readAside } from './sqlite/aside.js';

export type Challenge = Tables['challenges'];
export type ChallengeEntry = Tables['challenge_entries'];

/** Some of a server's scores in challenges. What is left out matches everything. */
interface Scores {
  place: string;
  userId?: string | undefined;
  storyId?: string | undefined;
}

export function findChallenge(db: Database, id: string): Promise<Challenge | undefined> {
  return db.selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirst();
}

/** False if that game has been made a challenge already. */
export async function insertChallenge(db: Database, challenge: Challenge): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('challenges')
    .values(challenge)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function savePost(db: Database, id: string, channelId: string, messageId: string): Promise<void> {
  await db
    .updateTable('challenges')
    .set({ channel_id: channelId, message_id: messageId })
    .where('id', '=', id)
    .execute();
}

/** Deletes a challenge that was made by `time` and has no post. */
export async function dropUnposted(db: Database, id: string, time: number): Promise<void> {
  await db
    .deleteFrom('challenges')
    .where((eb) => eb.and({ id, message_id: '' }))
    .where('created_at', '<=', time)
    .execute();
}

/** Deletes the challenges in which no entry is from `time` on or still has its game. */
export async function dropIdleChallenges(db: Database, time: number): Promise<void> {
  const active = db
    .selectFrom('challenge_entries')
    .leftJoin('sessions', 'sessions.id', 'session_id')
    .select('challenge_id')
    .where((eb) => eb('challenge_entries.updated_at', '>=', time).or('sessions.id', 'is not', null));
  await db.deleteFrom('challenges').where('id', 'not in', active).execute();
}

export function findEntry(db: Database, challengeId: string, userId: string): Promise<ChallengeEntry | undefined> {
  return db
    .selectFrom('challenge_entries')
    .selectAll()
    .where((eb) => eb.and({ challenge_id: challengeId, user_id: userId }))
    .executeTakeFirst();
}

/** The earliest to finish first. */
export function listEntries(db: Database, challengeId: string): Promise<ChallengeEntry[]> {
  return db
    .selectFrom('challenge_entries')
    .selectAll()
    .where('challenge_id', '=', challengeId)
    .orderBy('updated_at')
    .orderBy('user_id')
    .execute();
}

/** False if they have an entry already. */
export async function insertEntry(db: Database, entry: ChallengeEntry): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('challenge_entries')
    .values(entry)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function saveEntry(db: Database, entry: ChallengeEntry): Promise<void> {
  const { challenge_id, user_id, ...columns } = entry;
  await db
    .updateTable('challenge_entries')
    .set(columns)
    .where((eb) => eb.and({ challenge_id, user_id }))
    .execute();
}

export async function countChallengeScores(db: Database, scores: Scores): Promise<number> {
  const [row] = await readAside(
    db,
    selectScores(db, scores).select(({ fn }) => fn.countAll().as('scores')),
  );
  return Number(row?.scores);
}

/** A cross join makes SQLite start from its first table: the member's entries, if there is a member. */
function selectScores(
  db: Database,
  { place, userId, storyId }: Scores,
): SelectQueryBuilder<Tables, 'challenges' | 'challenge_entries', object> {
  return (
    userId
      ? db.selectFrom('challenge_entries').crossJoin('challenges')
      : db.selectFrom('challenges').crossJoin('challenge_entries')
  )
    .whereRef('id', '=', 'challenge_id')
    .where((eb) => eb.and({ place, story_id: storyId, user_id: userId, status: 'finished' }));
}

/** The challenges that a user has an entry in, and those whose seed they have played. */
export async function listKnownChallenges(
  db: Database,
  userId: string,
): Promise<{ entered: Challenge[]; rehearsed: Challenge[] }> {
  const entered = db.selectFrom('challenge_entries').innerJoin('challenges', 'id', 'challenge_id');
  const rehearsed = db
    .selectFrom('played_seeds')
    .innerJoin('challenges', (join) =>
      join
        .onRef('challenges.story_id', '=', 'played_seeds.story_id')
        .onRef('challenges.seed', '=', 'played_seeds.seed'),
    );
  return {
    entered: await entered.selectAll('challenges').where('user_id', '=', userId).execute(),
    rehearsed: await rehearsed.selectAll('challenges').where('user_id', '=', userId).execute(),
  };
}

export async function markChallengeSpent(db: Database, challengeId: string, marker: string): Promise<void> {
  await db
    .insertInto('spent_challenges')
    .values({ challenge_id: challengeId, marker })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function isChallengeSpent(db: Database, challengeId: string, marker: string): Promise<boolean> {
  const spent = db.selectFrom('spent_challenges').select('marker');
  return (await spent.where((eb) => eb.and({ challenge_id: challengeId, marker })).executeTakeFirst()) !== undefined;
}

/** Gives the challenge of each score that went. The entries stay, so that nobody gains a second attempt. */
export async function removeChallengeScores(db: Database, scores: Scores): Promise<string[]> {
  const removed = await db
    .updateTable('challenge_entries')
    .set({ status: 'removed', name: '', score: 0 })
    .where((eb) => eb.and({ user_id: scores.userId, status: 'finished' }))
    .where('challenge_id', 'in', selectScores(db, scores).select('id'))
    .returning('challenge_id')
    .execute();
  return removed.map(({ challenge_id }) => challenge_id);
}
