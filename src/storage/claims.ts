import { sql } from 'kysely';
import { prepared } from './prepared.js';
import { insertIfNew } from './rows.js';
import type { Database } from './schema.js';

// Literals, because SQLite compiles a statement again whenever a pattern is bound to it.
const [REPLY, LATE] = [sql.lit('reply:%'), sql.lit('late:%')];

const deleteReplies = prepared((db, { sessionId }: { sessionId: string }) => {
  const replies = db.selectFrom('claims').where('session_id', '=', sessionId).where('key', 'like', REPLY);
  return db
    .deleteFrom('claims')
    .where('session_id', '=', sessionId)
    .where((eb) => eb('key', 'like', REPLY).or('key', 'like', LATE))
    .where(
      'key',
      '!=',
      replies.select(({ fn }) => fn.max('key').as('latest')),
    );
});

/** Discord redelivers only the latest messages. Older claims go in batches, since each deletion waits for the disk. */
export const RECENT_CLAIMS = 100;

// Each of these series of keys ends in a number that rises with time.
const TRIMS = Object.entries({ 'reply:': REPLY, 'late:': LATE }).map(([prefix, pattern]) => ({
  prefix,
  trim: prepared((db, { sessionId }: { sessionId: string }) => {
    const series = db.selectFrom('claims').where('session_id', '=', sessionId).where('key', 'like', pattern);
    const latestFirst = series
      .select('key')
      .orderBy(sql`length(key)`, 'desc')
      .orderBy('key', 'desc');
    return db
      .deleteFrom('claims')
      .where(
        series.select(({ fn }) => fn.countAll().as('count')),
        '>',
        sql.lit(2 * RECENT_CLAIMS),
      )
      .where('session_id', '=', sessionId)
      .where('key', 'like', pattern)
      .where('key', 'not in', latestFirst.limit(sql.lit(RECENT_CLAIMS)));
  }),
}));

/** True the first time that a key is claimed in a session, in whichever process. */
export async function claimOnce(db: Database, sessionId: string, key: string): Promise<boolean> {
  await TRIMS.find(({ prefix }) => key.startsWith(prefix))?.trim(db, { sessionId });
  return insertIfNew(db, 'claims', { session_id: sessionId, key });
}

export async function dropClaim(db: Database, sessionId: string, key: string): Promise<void> {
  await db.deleteFrom('claims').where('session_id', '=', sessionId).where('key', '=', key).execute();
}

/** No reply can move a finished game. The latest claim stays, so that a repeat of the last reply gets no answer. */
export async function forgetReplies(db: Database, sessionId: string): Promise<void> {
  await deleteReplies(db, { sessionId });
}
