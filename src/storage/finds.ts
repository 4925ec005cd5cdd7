import { lockUntilCommit } from './lock.js';
import type { Database } from './schema.js';

export async function listFinds(db: Database, userId: string, storyId: string): Promise<string[]> {
  const row = await db
    .selectFrom('finds')
    .select('ids')
    .where('user_id', '=', userId)
    .where('story_id', '=', storyId)
    .executeTakeFirst();
  // Sorted, because a game is made from this list.
  return row?.ids.split('\n').sort() ?? [];
}

/** In a fixed order, so that two games ending at once cannot deadlock. */
export async function saveFinds(db: Database, userIds: string[], storyId: string, found: string[]): Promise<void> {
  if (found.length === 0) return;
  for (const user_id of userIds.toSorted()) {
    await lockUntilCommit(db, `finds ${user_id}`);
    const ids = [...new Set([...(await listFinds(db, user_id, storyId)), ...found])].sort().join('\n');
    await db
      .insertInto('finds')
      .values({ user_id, story_id: storyId, ids })
      .onConflict((conflict) => conflict.columns(['user_id', 'story_id']).doUpdateSet({ ids }))
      .execute();
  }
}
