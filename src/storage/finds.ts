import type { Database } from './schema.js';

export async function listFinds(db: Database, userId: string, storyId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('finds')
    .select('find_id')
    .where('user_id', '=', userId)
    .where('story_id', '=', storyId)
    .execute();
  // Sorted here, because the databases collate differently and a game is made from this list.
  return rows.map(({ find_id }) => find_id).sort();
}

/** In a fixed order, so that two games ending at once cannot deadlock. */
export async function saveFinds(db: Database, userIds: string[], storyId: string, found: string[]): Promise<void> {
  if (found.length === 0) return;
  for (const user_id of userIds.toSorted()) {
    await db
      .insertInto('finds')
      .values(found.toSorted().map((find_id) => ({ user_id, story_id: storyId, find_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
