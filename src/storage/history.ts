import type { Scene } from '../adventure/game.js';
import type { Database } from './schema.js';
import type { Session } from './sessions.js';

/** How many moves Undo can take back. */
export const UNDO_DEPTH = 20;

/** Keeps a position for Undo. Slots are reused in a ring, so old ones need no clearing. */
export async function remember(db: Database, { id, depth, state, scene }: Session): Promise<void> {
  await db
    .insertInto('history')
    .values({ session_id: id, slot: depth % UNDO_DEPTH, state, scene: JSON.stringify(scene) })
    .onConflict((conflict) =>
      conflict
        .columns(['session_id', 'slot'])
        .doUpdateSet((eb) => ({ state: eb.ref('excluded.state'), scene: eb.ref('excluded.scene') })),
    )
    .execute();
}

export async function recall(
  db: Database,
  id: string,
  depth: number,
): Promise<Pick<Session, 'state' | 'scene'> | undefined> {
  const row = await db
    .selectFrom('history')
    .select(['state', 'scene'])
    .where((eb) => eb.and({ session_id: id, slot: depth % UNDO_DEPTH }))
    .executeTakeFirst();
  return row && { state: row.state, scene: JSON.parse(row.scene) as Scene };
}

export async function forgetHistory(db: Database, id: string): Promise<void> {
  await db.deleteFrom('history').where('session_id', '=', id).execute();
}
