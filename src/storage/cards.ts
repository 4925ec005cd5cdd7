import type { Database } from './schema.js';

export interface CardRecord {
  sessionId: string;
  turn: number;
}

export async function saveCard(db: Database, messageId: string, { sessionId, turn }: CardRecord): Promise<void> {
  await db
    .insertInto('cards')
    .values({ message_id: messageId, session_id: sessionId, turn })
    .onConflict((conflict) => conflict.column('message_id').doUpdateSet({ session_id: sessionId, turn }))
    .execute();
}

export function findCard(db: Database, messageId: string): Promise<CardRecord | undefined> {
  return db
    .selectFrom('cards')
    .select(['session_id as sessionId', 'turn'])
    .where('message_id', '=', messageId)
    .executeTakeFirst();
}

/** True the first time that a key is claimed in a session, in whichever process. */
export async function claimOnce(db: Database, sessionId: string, key: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('claims')
    .values({ session_id: sessionId, key })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}
