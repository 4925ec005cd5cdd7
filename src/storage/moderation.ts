import { setImmediate as breathe } from 'node:timers/promises';
import { countScore, lockEntry, type Board } from './rankings.js';
import type { Database } from './schema.js';
import { readAside } from './sqlite/aside.js';

// Each entry takes a lock, and a game that is ending may be waiting for one of them.
const BATCH = 100;

/** A server's boards that have scores, with how many. With `userId`, only that member's count. */
export async function listBoards(
  db: Database,
  place: string,
  userId?: string,
): Promise<(Board & { scores: number })[]> {
  const counts = (['rankings', 'team_scores'] as const).map((table) => {
    const query = db
      .selectFrom(table)
      .select(({ fn }) => ['board', fn.countAll().as('scores')])
      .where((eb) => eb.and({ place, user_id: userId }))
      .groupBy('board');
    return userId ? query.execute() : readAside(db, query);
  });
  return (await Promise.all(counts)).flat().map(({ board, scores }) => ({ place, board, scores: Number(scores) }));
}

/** Empties a board, or takes one member off it. Gives how many scores went. */
export async function deleteScores(db: Database, { place, board }: Board, userId?: string): Promise<number> {
  const some = db
    .selectFrom('rankings')
    .select('user_id')
    .where((eb) => eb.and({ place, board, user_id: userId }))
    .orderBy('user_id')
    .limit(BATCH);
  const games = db
    .selectFrom('team_scores')
    .select('session_id')
    .where((eb) => eb.and({ place, board, user_id: userId }))
    .limit(BATCH);
  const inTeams = db
    .deleteFrom('team_scores')
    .where('session_id', 'in', games)
    .where((eb) => eb.and({ user_id: userId }));
  for (let deleted = 0; ;) {
    const fromTeams = Number((await inTeams.executeTakeFirst()).numDeletedRows);
    const userIds = (await some.execute()).map(({ user_id }) => user_id);
    if (userIds.length + fromTeams === 0) return deleted;
    deleted += fromTeams;
    if (userIds.length > 0)
      deleted += await db.transaction().execute((tx) => deleteEntries(tx, { place, board }, userIds));
    await breathe();
  }
}

async function deleteEntries(tx: Database, board: Board, userIds: string[]): Promise<number> {
  for (const id of userIds) await lockEntry(tx, board, id);
  const entries = await tx
    .deleteFrom('rankings')
    .where((eb) => eb.and(board))
    .where('user_id', 'in', userIds)
    .returning('score')
    .execute();
  // Lower score first, as in `submitScore`.
  for (const { score } of entries.toSorted((a, b) => a.score - b.score)) await countScore(tx, board, score, -1);
  return entries.length;
}
