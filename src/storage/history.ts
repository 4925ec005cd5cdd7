import type { Scene } from '../engine/game.js';
import { prepared } from './prepared.js';
import { findRow, upsertRow } from './rows.js';
import type { Database } from './schema.js';
import type { Session } from './sessions.js';

/** How many moves Undo can take back. */
export const UNDO_DEPTH = 20;

const deleteAll = prepared((db, { id }: { id: string }) => db.deleteFrom('history').where('session_id', '=', id));

/** Keeps a position for Undo. Slots are reused in a ring, so old ones need no clearing. */
export async function remember(db: Database, { id, depth, state, scene }: Session): Promise<void> {
  await upsertRow(db, 'history', { session_id: id, slot: depth % UNDO_DEPTH }, { state, scene: JSON.stringify(scene) });
}

export async function recall(
  db: Database,
  id: string,
  depth: number,
): Promise<Pick<Session, 'state' | 'scene'> | undefined> {
  const row = await findRow(db, 'history', { session_id: id, slot: depth % UNDO_DEPTH });
  return row && { state: row.state, scene: JSON.parse(row.scene) as Scene };
}

export async function forgetHistory(db: Database, id: string): Promise<void> {
  await deleteAll(db, { id });
}
