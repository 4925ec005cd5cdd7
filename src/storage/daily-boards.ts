import type { Board } from './rankings.js';
import type { Database } from './schema.js';
import { readAside } from './sqlite/aside.js';

export interface Scored {
  userId: string;
  name: string;
  score: number;
}

/** The outcome is null for an attempt that ended under a release that kept none. */
export type Finisher = Scored & { outcome: string | null; lastRoom: string | null };

/** A whole board, best first. */
export function listScores(db: Database, board: Board): Promise<Scored[]> {
  return db
    .selectFrom('rankings')
    .select(['user_id as userId', 'name', 'score'])
    .where((eb) => eb.and(board))
    .orderBy('score', 'desc')
    .orderBy('achieved_at')
    .execute();
}

/** A day's board, best first, with how each attempt ended. */
export function listFinishers(db: Database, board: Board, day: string): Promise<Finisher[]> {
  return db
    .selectFrom('rankings')
    .innerJoin('dailies', 'dailies.user_id', 'rankings.user_id')
    .select(['rankings.user_id as userId', 'name', 'rankings.score', 'outcome', 'last_room as lastRoom'])
    .where((eb) => eb.and({ ...board, day }))
    .orderBy('rankings.score', 'desc')
    .orderBy('achieved_at')
    .execute();
}

/** A server's boards that have a score and whose names are `like` the pattern. */
export async function listBoardsLike(db: Database, place: string, pattern: string): Promise<string[]> {
  const query = db
    .selectFrom('ranking_counts')
    .select('board')
    .distinct()
    .where('place', '=', place)
    .where('board', 'like', pattern)
    .where('players', '>', 0);
  return (await readAside(db, query)).map(({ board }) => board);
}
