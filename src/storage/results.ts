import type { Database, Tables } from './schema.js';

export type Result = Tables['results'];

/** How often someone reached one ending of one story. */
export interface Finding {
  scope: string;
  storyId: string;
  title: string;
  endingId: string;
  endingName: string;
  games: number;
  /** Of their ranked games. */
  best: number | null;
}

/** True if the ending is new to that player. */
export async function insertResult(db: Database, result: Result): Promise<boolean> {
  const { user_id, scope, story_id, ending_id } = result;
  const earlier = await db
    .selectFrom('results')
    .select('ending_id')
    .where((eb) => eb.and({ user_id, scope, story_id, ending_id }))
    .limit(1)
    .executeTakeFirst();
  await db.insertInto('results').values(result).execute();
  return !earlier;
}

export function listFindings(db: Database, userId: string): Promise<Finding[]> {
  return db
    .selectFrom('results')
    .select(({ fn }) => [
      'scope',
      'story_id as storyId',
      'ending_id as endingId',
      fn.max('title').as('title'),
      fn.max('ending_name').as('endingName'),
      fn.countAll<number>().as('games'),
      fn.max('score').filterWhere('ranked', '=', 1).as('best'),
    ])
    .where('user_id', '=', userId)
    .groupBy(['scope', 'story_id', 'ending_id'])
    .execute();
}
