import { randomBytes } from 'node:crypto';
import { updateRows } from './rows.js';
import type { Database } from './schema.js';

/**
 * Frees an id for a new story, by moving what a removed one left under it to an id that no upload can have. Its games
 * go on and its players keep their endings, as those of any removed story do. Belongs in the transaction that adds.
 */
export async function setAsideFormerStory(tx: Database, place: string, id: string): Promise<void> {
  const former = `${id}~old-${randomBytes(3).toString('hex')}`;
  // Sessions first, as a last move takes its locks.
  for (const table of ['sessions', 'challenges', 'rankings'] as const)
    await updateRows(tx, table, { place, story_id: id }, { story_id: former });
  await updateRows(tx, 'results', { place, scope: place, story_id: id }, { story_id: former });
  for (const table of ['rankings', 'ranking_counts'] as const)
    await updateRows(tx, table, { place, board: id }, { board: former });
}

/** A story that was set aside has no new games: they are of the one that was added in its place. */
export function successorOf(storyId: string): string {
  return storyId.replace(/~old-[\da-f]{6}$/, '');
}
