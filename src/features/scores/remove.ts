import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../../storage/schema.js';
import { readAside } from '../../storage/sqlite/aside.js';
import { applyCounts, deleteRow, KEY, lockEntries, unshelved, type Count, type Key } from './entries.js';

// Each row takes a lock, and a game that is ending may be waiting for one of them.
const BATCH = 100;

/** Some of a server's scores. What is left out matches everything. */
interface ScoreFilter {
  place: string;
  userId?: string | undefined;
  storyId?: string | undefined;
  board?: string;
}

export async function countScores(db: Database, place: string, storyId: string): Promise<number> {
  const query = db.selectFrom('rankings').select(({ fn }) => fn.countAll().as('scores'));
  const [row] = await readAside(db, query.where('place', '=', place).where('story_id', '=', storyId));
  return Number(row?.scores);
}

/** Gives the board of each score that went. */
export async function removeScores(db: Database, { place, userId, storyId, board }: ScoreFilter): Promise<string[]> {
  const some = db
    .selectFrom('rankings')
    .select(KEY)
    .where((eb) => eb.and({ place, user_id: userId, story_id: storyId, board }))
    .limit(BATCH);
  const boards: string[] = [];
  for (let keys; (keys = await some.execute()).length > 0; await nextTurn()) {
    const batch = keys;
    boards.push(...(await db.transaction().execute((tx) => deleteRows(tx, batch))));
  }
  return boards;
}

/** Takes a user off every board of every server. */
export async function removeAllScores(tx: Database, userId: string): Promise<void> {
  const own = tx.selectFrom('rankings').select(KEY).where('user_id', '=', userId);
  // Again, since another process may have just shelved some.
  for (let keys; (keys = await own.execute()).length > 0;) await deleteRows(tx, keys);
}

async function deleteRows(tx: Database, keys: Key[]): Promise<string[]> {
  await lockEntries(tx, keys);
  const counts: Count[] = [];
  const boards: string[] = [];
  for (const key of keys) if (await deleteRow(tx, key, counts)) boards.push(unshelved(key.board));
  await applyCounts(tx, counts);
  return boards;
}
