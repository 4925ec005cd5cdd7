// The scores of a member who has left move to each board's shelf. Whatever reads a board then agrees on its ranks and
// counts, and whatever removes a member's, a story's or a server's scores still finds them.
import type { SelectQueryBuilder } from 'kysely';
import { prepared } from '../../storage/prepared.js';
import { insertIfNew } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';
import {
  applyCounts,
  deleteRow,
  findEntry,
  KEY,
  lockEntries,
  SHELF,
  unshelved,
  type Count,
  type Key,
} from './entries.js';

const selectShelved = prepared((db, { place, userId }: { place: string; userId: string }) =>
  keysOf(db, place, userId).where('board', 'like', `${SHELF}%`),
);

export async function shelveScores(db: Database, place: string, userId: string): Promise<void> {
  const shown = await keysOf(db, place, userId).where('board', 'not like', `${SHELF}%`).execute();
  await moveRows(db, shown, (board) => SHELF + board);
}

export async function restoreScores(db: Database, place: string, userId: string): Promise<void> {
  await moveRows(db, (await selectShelved(db, { place, userId })).rows, unshelved);
}

/** With the story, since for the key alone SQLite would read all of the server's rows from the primary index. */
function keysOf(db: Database, place: string, userId: string): SelectQueryBuilder<Tables, 'rankings', Key> {
  return db
    .selectFrom('rankings')
    .select([...KEY, 'story_id'])
    .where((eb) => eb.and({ place, user_id: userId }));
}

async function moveRows(db: Database, keys: Key[], to: (board: string) => string): Promise<void> {
  if (keys.length === 0) return;
  if (!db.isTransaction) return db.transaction().execute((tx) => moveRows(tx, keys, to));
  await lockEntries(db, keys);
  const counts: Count[] = [];
  for (const key of keys) {
    const row = await deleteRow(db, key, counts);
    if (!row) continue;
    const target = { ...key, board: to(key.board) };
    // Another process may have ranked them while they were being shelved. The better score stays.
    const other = await deleteRow(db, target, counts);
    const kept = { ...(other && other.score > row.score ? other : row), ...target };
    if (!key.team || !(await findEntry(db, target, { team: key.team }))) counts.push({ ...kept, players: 1 });
    await insertIfNew(db, 'rankings', kept);
  }
  await applyCounts(db, counts);
}
