import type { Person } from './parties.js';
import type { Board } from './rankings.js';
import type { Database } from './schema.js';
import { readAside } from './sqlite/aside.js';

export interface TeamScore {
  /** Equal scores share a rank. */
  rank: number;
  score: number;
  size: number;
  /** Without those who have since been taken off the board. */
  names: string[];
}

export async function insertTeamScore(
  db: Database,
  board: Board,
  sessionId: string,
  members: Person[],
  score: number,
  now: number,
): Promise<void> {
  const game = { ...board, session_id: sessionId, size: members.length, score, achieved_at: now };
  const rows = members.map(({ id, name }) => ({ ...game, user_id: id, name }));
  if (rows.length > 0) await db.insertInto('team_scores').values(rows).execute();
}

export async function listTeamScores(db: Database, board: Board, length: number): Promise<TeamScore[]> {
  const games = await db
    .selectFrom('team_scores')
    .select(['session_id', 'score', 'size', 'achieved_at'])
    .distinct()
    .where((eb) => eb.and(board))
    .orderBy('score', 'desc')
    .orderBy('achieved_at')
    .limit(length)
    .execute();
  if (games.length === 0) return [];
  const ids = games.map(({ session_id }) => session_id);
  const members = await db
    .selectFrom('team_scores')
    .select(['session_id', 'name'])
    .where('session_id', 'in', ids)
    .orderBy('name')
    .execute();
  return games.map(({ session_id, score, size }) => ({
    rank: games.findIndex((game) => game.score === score) + 1,
    score,
    size,
    names: members.filter((member) => member.session_id === session_id).map(({ name }) => name),
  }));
}

/** One game's place among all on its board, if it is there. */
export async function readTeamRank(
  db: Database,
  board: Board,
  sessionId: string,
): Promise<{ own: { rank: number; score: number } | undefined; players: number }> {
  const own = await db.selectFrom('team_scores').select('score').where('session_id', '=', sessionId).executeTakeFirst();
  const query = db
    .selectFrom('team_scores')
    .select(({ fn }) => [
      fn.count('session_id').distinct().as('games'),
      fn
        .count('session_id')
        .distinct()
        .filterWhere('score', '>', own?.score ?? 0)
        .as('above'),
    ])
    .where((eb) => eb.and(board));
  const [counts] = await readAside(db, query);
  return { own: own && { ...own, rank: Number(counts?.above) + 1 }, players: Number(counts?.games) };
}
