import type { Database } from '../../storage/schema.js';
import { readAside } from '../../storage/sqlite/aside.js';

/** One story's games in one server. */
interface Played {
  place: string;
  scope: string;
  story_id: string;
}

/** A party has a result for each member, and is one game. */
export async function countEndings(
  db: Database,
  played: Played,
): Promise<{ id: string; name: string; games: number }[]> {
  const query = db
    .selectFrom('results')
    .select(({ fn }) => [
      'ending_id as id',
      fn.max('ending_name').as('name'),
      fn.count('session_id').distinct().as('games'),
    ])
    .where((eb) => eb.and(played))
    .groupBy('ending_id');
  return (await readAside(db, query)).map((row) => ({ ...row, games: Number(row.games) }));
}

/** How many there are, and the ids of those most recently played. */
export async function listUnfinished(
  db: Database,
  played: Played,
  limit: number,
): Promise<{ ids: string[]; unfinished: number }> {
  const query = db
    .selectFrom('sessions')
    .select(({ fn }) => ['id', fn.countAll().over().as('games')])
    .where((eb) => eb.and({ ...played, finished: 0 }))
    .orderBy('updated_at', 'desc')
    .limit(limit);
  const rows = await readAside(db, query);
  return { ids: rows.map(({ id }) => id), unfinished: Number(rows[0]?.games ?? 0) };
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
