// Who typed what into a party's game, so that an export or a deletion can tell one member's words from another's.
import { updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';

export type PartyWords = Tables['party_words'];

/** Once a turn is decided, only the answer that won is part of the game. */
export async function dropLosingWords(db: Database, sessionId: string, turn: number, winner: string): Promise<void> {
  await db
    .deleteFrom('party_words')
    .where((eb) => eb.and({ session_id: sessionId, turn }))
    .where('text', '!=', winner)
    .where('kind', 'in', ['name', 'text'])
    .execute();
}

export function listWords(db: Database, userId: string): Promise<PartyWords[]> {
  return db.selectFrom('party_words').selectAll().where('user_id', '=', userId).execute();
}

/** Moves the votes of `turn` to the next turn, except those in `dropped`. */
export async function carryVotes(db: Database, sessionId: string, turn: number, dropped: string[]): Promise<void> {
  const members = db.updateTable('party_members').where('session_id', '=', sessionId);
  await members.set({ vote: '', vote_turn: -1 }).where('vote', 'in', dropped).execute();
  await updateRows(db, 'party_members', { session_id: sessionId, vote_turn: turn }, { vote_turn: turn + 1 });
}
