import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Board } from '../../sessions/contracts.js';
import type { Database, Tables } from '../../storage/schema.js';
import { readAside } from '../../storage/sqlite/aside.js';
import { countScore, findEntry, lockEntry } from './boards.js';

// Each row takes a lock, and a game that is ending may be waiting for one of them.
const BATCH = 100;
const KEY = ['place', 'board', 'user_id', 'team'] as const;

/** Some of a server's scores. What is left out matches everything. */
interface ScoreFilter {
  place: string;
  userId?: string | undefined;
  storyId?: string | undefined;
  board?: string;
}

type Key = Pick<Tables['rankings'], (typeof KEY)[number]>;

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
  await deleteRows(tx, await tx.selectFrom('rankings').select(KEY).where('user_id', '=', userId).execute());
}

/** Locks and counts in a fixed order, lower scores first as in `submitScore`, so that two transactions cannot deadlock. */
async function deleteRows(tx: Database, keys: Key[]): Promise<string[]> {
  const removed: (Board & { score: number; wasLast: boolean })[] = [];
  const nameOf = (key: Key): string => `${key.place} ${key.board} ${key.team || key.user_id}`;
  for (const key of keys.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))) {
    const { place, board, team } = key;
    await lockEntry(tx, key, team || key.user_id);
    // Only what this statement removed is counted, which keeps the counts right beside a second deletion.
    const row = await tx
      .deleteFrom('rankings')
      .where((eb) => eb.and(key))
      .returning('score')
      .executeTakeFirst();
    if (row) removed.push({ place, board, ...row, wasLast: !team || !(await findEntry(tx, key, { team })) });
  }
  for (const { score, wasLast, ...board } of removed.toSorted((a, b) => a.score - b.score))
    if (wasLast) await countScore(tx, board, score, -1);
  return removed.map(({ board }) => board);
}
