// What a finished game leaves beside its score, for a server's other players to come across.
import type { Decisions, Fate } from '../engine/game.js';
import type { Board } from './rankings.js';
import type { Database } from './schema.js';

interface Traces {
  decisions?: Decisions | undefined;
  /** `from` is when it may first be told. */
  death?: { fate: Fate; from: number } | undefined;
}

/** Does nothing for a player who has no score on that board. */
export async function saveTraces(db: Database, board: Board, userId: string, traces: Traces): Promise<void> {
  const { decisions, death } = traces;
  if (!decisions && !death) return;
  await db
    .updateTable('rankings')
    .set({
      ...(decisions && { decisions: JSON.stringify(decisions) }),
      ...(death && { fate: JSON.stringify(death.fate), fate_from: death.from }),
    })
    .where((eb) => eb.and({ ...board, user_id: userId }))
    .execute();
}

/** Those of the latest to finish. */
export async function listDecisions(
  db: Database,
  board: Board,
  limit: number,
): Promise<{ userId: string; decisions: Decisions }[]> {
  const rows = await db
    .selectFrom('rankings')
    .select(['user_id', 'decisions'])
    .where((eb) => eb.and(board))
    .where('decisions', 'is not', null)
    .orderBy('achieved_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ userId: row.user_id, decisions: JSON.parse(row.decisions ?? '') as Decisions }));
}

/** The latest deaths that may be told by `now`. A player has at most one on each board. */
export async function listDeaths(
  db: Database,
  place: string,
  now: number,
  limit: number,
): Promise<{ userId: string; name: string; fate: Fate }[]> {
  const rows = await db
    .selectFrom('rankings')
    .select(['user_id', 'name', 'fate'])
    .where('place', '=', place)
    .where('fate_from', '<=', now)
    .orderBy('fate_from', 'desc')
    .orderBy('user_id')
    .limit(limit)
    .execute();
  return rows.map(({ user_id, name, fate }) => ({ userId: user_id, name, fate: JSON.parse(fate ?? '') as Fate }));
}
