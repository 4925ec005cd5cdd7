// One entry of a board: how it is found, locked and counted.
import { sql } from 'kysely';
import type { Board } from '../../sessions/contracts.js';
import { lockUntilCommit } from '../../storage/lock.js';
import { prepared } from '../../storage/prepared.js';
import { findRow } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';

/** Begins the name of a board's shelf, where the scores of members who have left wait. No story's id begins so. */
export const SHELF = '/left/';

export const KEY = ['place', 'board', 'user_id', 'team'] as const;
export type Key = Pick<Tables['rankings'], (typeof KEY)[number]>;

export type Entrant = { userId: string } | { team: string };

/** A change in how many entries of a board have that score. */
export type Count = Board & { score: number; players: number };

const addToCount = prepared((db, row: Tables['ranking_counts']) =>
  db
    .insertInto('ranking_counts')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['place', 'board', 'score'])
        .doUpdateSet((eb) => ({ players: eb('ranking_counts.players', '+', row.players) })),
    ),
);

export function unshelved(board: string): string {
  return board.startsWith(SHELF) ? board.slice(SHELF.length) : board;
}

/** One lock covers an entry on the board and on its shelf. They are taken in a fixed order, against deadlock. */
export async function lockEntries(tx: Database, keys: Key[]): Promise<void> {
  const names = keys.map(({ place, board, team, user_id }) => `score ${place} ${unshelved(board)} ${team || user_id}`);
  for (const name of names.sort()) await lockUntilCommit(tx, name);
}

/** Lower scores first, in every transaction, so that two of them cannot deadlock. */
export async function applyCounts(tx: Database, counts: Count[]): Promise<void> {
  for (const { place, board, score, players } of counts.toSorted((a, b) => a.score - b.score))
    await addToCount(tx, { place, board, score, players });
}

/** Gives the row that went, if any, and notes its count. Counting only that keeps a second deletion harmless. */
export async function deleteRow(tx: Database, key: Key, counts: Count[]): Promise<Tables['rankings'] | undefined> {
  const row = await tx
    .deleteFrom('rankings')
    .where((eb) => eb.and(key))
    .returningAll()
    .executeTakeFirst();
  if (row && (!row.team || !(await findEntry(tx, key, { team: row.team })))) counts.push({ ...row, players: -1 });
  return row;
}

export async function findEntry(
  db: Database,
  { place, board }: Board,
  entrant: Entrant,
): Promise<{ name: string; score: number } | undefined> {
  if ('userId' in entrant) return findRow(db, 'rankings', { place, board, user_id: entrant.userId, team: '' });
  // The second condition is a literal, to match the partial index.
  const rows = await db
    .selectFrom('rankings')
    .select(['board', 'name', 'score'])
    .where('team', '=', entrant.team)
    .where(sql<boolean>`team != ''`)
    .execute();
  return rows.find((row) => row.board === board);
}
