import type { Database } from './schema.js';

/** One story's games in one server. */
export interface Played {
  place: string;
  scope: string;
  story_id: string;
}

/** A party has a result for each member, and is one game. */
export async function countEndings(
  db: Database,
  played: Played,
): Promise<{ id: string; name: string; games: number }[]> {
  const rows = await db
    .selectFrom('results')
    .select(({ fn }) => [
      'ending_id as id',
      fn.max('ending_name').as('name'),
      fn.count('session_id').distinct().as('games'),
    ])
    .where((eb) => eb.and(played))
    .groupBy('ending_id')
    .execute();
  return rows.map((row) => ({ ...row, games: Number(row.games) }));
}

/** Their ids, most recently played first. */
export async function listUnfinished(db: Database, played: Played): Promise<string[]> {
  const rows = await db
    .selectFrom('sessions')
    .select('id')
    .where((eb) => eb.and({ ...played, finished: 0 }))
    .orderBy('updated_at', 'desc')
    .execute();
  return rows.map(({ id }) => id);
}

export function readSaves(db: Database, ids: string[]): Promise<{ kind: string; state: string; scene: string }[]> {
  return db
    .selectFrom('sessions')
    .innerJoin('editions', 'editions.hash', 'sessions.edition_hash')
    .select(['kind', 'state', 'scene'])
    .where('id', 'in', ids)
    .where('finished', '=', 0)
    .execute();
}
