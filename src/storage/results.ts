import { sql } from 'kysely';
import { prepared } from './prepared.js';
import type { Database, Tables } from './schema.js';

/** With no season, it belongs to the first. */
type GameResult = Omit<Tables['results'], 'season'> & { season?: number | undefined };

/** How often someone reached one ending of one story in one season. */
export interface Finding {
  scope: string;
  storyId: string;
  title: string;
  endingId: string;
  endingName: string;
  season: number;
  games: number;
  /** Of their ranked games. */
  best: number | null;
}

const selectSame = prepared((db, same: Pick<GameResult, 'user_id' | 'scope' | 'story_id' | 'ending_id'>) =>
  db
    .selectFrom('results')
    .select('ending_id')
    .where((eb) => eb.and(same))
    // SQLite plans a query again each time that its limit is a parameter.
    .limit(sql.lit(1)),
);
const insert = prepared((db, result: Tables['results']) => db.insertInto('results').values(result));

/** True if the ending is new to that player. */
export async function insertResult(db: Database, result: GameResult): Promise<boolean> {
  const { user_id, scope, story_id, ending_id } = result;
  const earlier = await selectSame(db, { user_id, scope, story_id, ending_id });
  await insert(db, { ...result, season: result.season ?? 1 });
  return earlier.rows.length === 0;
}

export function listFindings(db: Database, userId: string): Promise<Finding[]> {
  return db
    .selectFrom('results')
    .select(({ fn }) => [
      'scope',
      'story_id as storyId',
      'ending_id as endingId',
      'season',
      fn.max('title').as('title'),
      fn.max('ending_name').as('endingName'),
      fn.countAll<number>().as('games'),
      fn.max('score').filterWhere('ranked', '=', 1).as('best'),
    ])
    .where('user_id', '=', userId)
    .groupBy(['scope', 'story_id', 'ending_id', 'season'])
    .execute();
}
