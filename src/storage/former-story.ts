import { randomBytes } from 'node:crypto';
import type { Database } from './schema.js';

/**
 * Frees an id for a new story, by moving what a removed one left under it to an id that no upload can have. Its games
 * go on and its players keep their endings, as those of any removed story do. Belongs in the transaction that adds.
 */
export async function setAsideFormerStory(tx: Database, place: string, id: string): Promise<void> {
  const former = `${id}~old-${randomBytes(3).toString('hex')}`;
  // Sessions first, as a last move takes its locks.
  for (const table of ['sessions', 'challenges', 'rankings'] as const) {
    await tx
      .updateTable(table)
      .set({ story_id: former })
      .where('place', '=', place)
      .where('story_id', '=', id)
      .execute();
  }
  await tx
    .updateTable('results')
    .set({ story_id: former })
    .where((eb) => eb.and({ place, scope: place, story_id: id }))
    .execute();
  for (const table of ['rankings', 'ranking_counts'] as const) {
    await tx.updateTable(table).set({ board: former }).where('place', '=', place).where('board', '=', id).execute();
  }
}

/** A story that was set aside has no new games: they are of the one that was added in its place. */
export function successorOf(storyId: string): string {
  return storyId.replace(/~old-[\da-f]{6}$/, '');
}
