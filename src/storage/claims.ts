import type { Database } from './schema.js';

/** True the first time that a key is claimed in a session, in whichever process. */
export async function claimOnce(db: Database, sessionId: string, key: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('claims')
    .values({ session_id: sessionId, key })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

export async function dropClaim(db: Database, sessionId: string, key: string): Promise<void> {
  await db.deleteFrom('claims').where('session_id', '=', sessionId).where('key', '=', key).execute();
}
