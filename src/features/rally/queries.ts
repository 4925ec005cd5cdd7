import { sql } from 'kysely';
import type { Person } from '../../sessions/contracts.js';
import { holdOffDeletions } from '../../storage/lock.js';
import { insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';

export interface Caller extends Person {
  /** How many right calls they have made. */
  calls: number;
  /** The turn that their last call led to, right or wrong. Null for the one who is sitting out. */
  lastTurn: number | null;
}

/** Most calls first. */
export function listCallers(db: Database, sessionId: string): Promise<Caller[]> {
  return db
    .selectFrom('rally_callers')
    .select(['user_id as id', 'name', 'calls', 'last_turn as lastTurn'])
    .where('session_id', '=', sessionId)
    .orderBy('calls', 'desc')
    .orderBy('user_id')
    .execute();
}

/** Belongs in the transaction of the move. */
export async function saveCall(tx: Database, { id, turn, scene }: Session, member: Person): Promise<void> {
  const calls = scene.ending ? 0 : 1;
  const latest = { name: member.name, last_turn: turn };
  await tx
    .insertInto('rally_callers')
    .values({ session_id: id, user_id: member.id, calls, ...latest })
    .onConflict((conflict) =>
      conflict
        .columns(['session_id', 'user_id'])
        .doUpdateSet((eb) => ({ ...latest, calls: eb('rally_callers.calls', '+', calls) })),
    )
    .execute();
}

/** Makes whoever ended the channel's last rally sit out the start of this one. */
export async function seatLastEnder(tx: Database, { id, occasion }: Session): Promise<void> {
  await holdOffDeletions(tx);
  const last = await tx
    .selectFrom('sessions')
    .leftJoin('rally_callers', (join) => join.onRef('session_id', '=', 'id').onRef('last_turn', '=', 'turn'))
    .select(['user_id', 'name'])
    .where('occasion', '=', occasion)
    // Only a rally has no owner. Literals, to match the partial index.
    .where(sql<boolean>`finished = 1 and owner_id = ''`)
    .orderBy('updated_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last?.user_id) return;
  const ender = { user_id: last.user_id, name: last.name ?? '' };
  await insertIfNew(tx, 'rally_callers', { session_id: id, ...ender, calls: 0, last_turn: null });
}

/** Takes a member out of a server's running rallies, so that none of them puts their name on its board. */
export async function withdrawCalls(db: Database, place: string, userId: string): Promise<void> {
  const running = db
    .selectFrom('sessions')
    .select('id')
    .where('place', '=', place)
    .where(sql<boolean>`finished = 0 and owner_id = ''`);
  await db.deleteFrom('rally_callers').where('user_id', '=', userId).where('session_id', 'in', running).execute();
}
