import type { Board, Services } from '../../sessions/contracts.js';
import { lockUntilCommit } from '../../storage/lock.js';
import { findRow, insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';
import { weekOf } from '../calendar/index.js';
import { readRank } from '../scores/index.js';
import { thisWeek } from './queries.js';

const CROWD = 3;

/** A day has two clues: one for its first finished daily, and one for its third or for a win. */
export async function uncoverClues(tx: Database, services: Services, board: Board, session: Session): Promise<void> {
  const { mode, occasion: day, ownerId: user_id, scene } = session;
  const key = thisWeek(services, board.place);
  if (mode !== 'daily' || weekOf(day) !== key.week) return;
  await lockUntilCommit(tx, `case ${board.place}`);
  const { own, entries } = await readRank(tx, board, { userId: user_id });
  const name = (await findRow(tx, 'rankings', { ...board, user_id }))?.name ?? '';
  const slots = own && (entries >= CROWD || scene.ending?.outcome === 'win') ? [1, 2] : [1];
  for (const slot of slots)
    await insertIfNew(tx, 'case_clues', { ...key, day, slot, user_id, name, found_at: services.now() });
}
