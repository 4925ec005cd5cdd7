import { prepared } from './prepared.js';
import type { Database } from './schema.js';

export type CardRecord = { messageId: string; sessionId: string; turn: number };

const upsertCard = prepared((db, { messageId, sessionId, turn }: CardRecord) =>
  db
    .insertInto('cards')
    .values({ message_id: messageId, session_id: sessionId, turn })
    .onConflict((conflict) => conflict.column('message_id').doUpdateSet({ turn })),
);

export function saveCards(db: Database, records: CardRecord[]): Promise<void> {
  const saveAll = async (to: Database): Promise<void> => {
    for (const record of records) await upsertCard(to, record);
  };
  return records.length > 1 ? db.transaction().execute(saveAll) : saveAll(db);
}

export function findCard(db: Database, messageId: string): Promise<CardRecord | undefined> {
  return db
    .selectFrom('cards')
    .select(['message_id as messageId', 'session_id as sessionId', 'turn'])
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
