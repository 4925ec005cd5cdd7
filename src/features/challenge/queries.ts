import type { Database, Tables } from '../../storage/schema.js';

export type Challenge = Tables['challenges'];
export type ChallengeEntry = Tables['challenge_entries'];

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

/** Deletes the challenges in which no entry is from `time` on or still has its game, and gives them. */
export function dropIdleChallenges(db: Database, time: number): Promise<Pick<Challenge, 'id' | 'place'>[]> {
  const active = db
    .selectFrom('challenge_entries')
    .leftJoin('sessions', 'sessions.id', 'session_id')
    .select('challenge_id')
    .where((eb) => eb('challenge_entries.updated_at', '>=', time).or('sessions.id', 'is not', null));
  return db.deleteFrom('challenges').where('id', 'not in', active).returning(['id', 'place']).execute();
}

export function findChallengeEntry(
  db: Database,
  challengeId: string,
  userId: string,
): Promise<ChallengeEntry | undefined> {
  return db
    .selectFrom('challenge_entries')
    .selectAll()
    .where((eb) => eb.and({ challenge_id: challengeId, user_id: userId }))
    .executeTakeFirst();
}

export function listEntries(db: Database, challengeId: string): Promise<ChallengeEntry[]> {
  return db.selectFrom('challenge_entries').selectAll().where('challenge_id', '=', challengeId).execute();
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

/** Deletes a challenge in which nobody else has an entry. */
export async function dropIfOnlyTheirs(db: Database, id: string, userId: string): Promise<void> {
  const others = db
    .selectFrom('challenge_entries')
    .select('challenge_id')
    .where('challenge_id', '=', id)
    .where('user_id', '!=', userId);
  await db.deleteFrom('challenges').where('id', '=', id).where('id', 'not in', others).execute();
}
