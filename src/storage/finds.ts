import { lockUntilCommit } from './lock.js';
import { findRow, upsertRow } from './rows.js';
import type { Database } from './schema.js';

export async function listFinds(db: Database, userId: string, storyId: string): Promise<string[]> {
  const row = await findRow(db, 'finds', { user_id: userId, story_id: storyId });
  // Sorted, because a game is made from this list.
  return row?.ids.split('\n').sort() ?? [];
}

/** In a fixed order, so that two games ending at once cannot deadlock. */
export async function saveFinds(db: Database, userIds: string[], storyId: string, found: string[]): Promise<void> {
  if (found.length === 0) return;
  for (const user_id of userIds.toSorted()) {
    await lockUntilCommit(db, `finds ${user_id}`);
    const ids = [...new Set([...(await listFinds(db, user_id, storyId)), ...found])].sort().join('\n');
    await upsertRow(db, 'finds', { user_id, story_id: storyId }, { ids });
  }
}
