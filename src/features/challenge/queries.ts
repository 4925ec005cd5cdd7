import { findRow, updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';

export type Challenge = Tables['challenges'];
export type ChallengeEntry = Tables['challenge_entries'];

export function findChallenge(db: Database, id: string): Promise<Challenge | undefined> {
  return findRow(db, 'challenges', { id });
}

export async function savePost(db: Database, id: string, channelId: string, messageId: string): Promise<void> {
  await updateRows(db, 'challenges', { id }, { channel_id: channelId, message_id: messageId });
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

export function listEntries(db: Database, challengeId: string): Promise<ChallengeEntry[]> {
  return db.selectFrom('challenge_entries').selectAll().where('challenge_id', '=', challengeId).execute();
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

/** Deletes a challenge in which nobody else has an entry. */
export async function dropIfOnlyTheirs(db: Database, id: string, userId: string): Promise<void> {
  const others = db
    .selectFrom('challenge_entries')
    .select('challenge_id')
    .where('challenge_id', '=', id)
    .where('user_id', '!=', userId);
  await db.deleteFrom('challenges').where('id', '=', id).where('id', 'not in', others).execute();
}
