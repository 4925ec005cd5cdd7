import { lockUntilCommit } from './lock.js';
import type { Person } from './parties.js';
import { prepared } from './prepared.js';
import type { Database, Tables } from './schema.js';

/** One leaderboard: a server's, for a story or for a day. */
export interface Board {
  place: string;
  board: string;
}

export interface Standing {
  userId: string;
  name: string;
  score: number;
  /** Equal scores share a rank. */
  rank: number;
}

export interface Standings {
  top: Standing[];
  own?: Standing | undefined;
  players: number;
}

const selectEntry = prepared((db, key: { place: string; board: string; user_id: string }) =>
  db
    .selectFrom('rankings')
    .select(['name', 'score'])
    .where((eb) => eb.and(key)),
);
const upsertEntry = prepared((db, { place, board, user_id, ...entry }: Tables['rankings']) =>
  db
    .insertInto('rankings')
    .values({ place, board, user_id, ...entry })
    .onConflict((conflict) => conflict.columns(['place', 'board', 'user_id']).doUpdateSet(entry)),
);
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

const sumCounts = prepared((db, { score, ...board }: { place: string; board: string; score: number }) =>
  db
    .selectFrom('ranking_counts')
    .select(({ fn }) => [
      fn.sum('players').as('players'),
      fn.sum('players').filterWhere('score', '>', score).as('above'),
    ])
    .where((eb) => eb.and(board)),
);
const renames = (['rankings', 'team_scores', 'daily_places'] as const).map((table) =>
  prepared((db, { place, id, name }: { place: string; id: string; name: string }) =>
    db.updateTable(table).set({ name }).where('user_id', '=', id).where('place', '=', place).where('name', '!=', name),
  ),
);

/** Keeps a player's best. Call it inside a transaction. */
export async function submitScore(
  db: Database,
  board: Board,
  { id, name }: Person,
  score: number,
  now: number,
): Promise<void> {
  await lockEntry(db, board, id);
  const old = await findEntry(db, board, id);
  if (old && old.score >= score) return;
  await upsertEntry(db, { ...board, user_id: id, name, score, achieved_at: now });
  // Lower score first, in every transaction, so that two of them cannot deadlock.
  if (old) await countScore(db, board, old.score, -1);
  await countScore(db, board, score, 1);
}

export async function readStandings(db: Database, board: Board, userId: string, length: number): Promise<Standings> {
  const rows = await db
    .selectFrom('rankings')
    .select(['user_id as userId', 'name', 'score'])
    .where((eb) => eb.and(board))
    .orderBy('score', 'desc')
    .orderBy('achieved_at')
    .limit(length)
    .execute();
  const top = rows.map((row) => ({ ...row, rank: rows.findIndex(({ score }) => score === row.score) + 1 }));
  return { top, ...(await readRank(db, board, userId)) };
}

/** A rank is a sum over the distinct scores above it, so it costs the same however many players there are. */
export async function readRank(db: Database, board: Board, userId: string): Promise<Omit<Standings, 'top'>> {
  const own = await findEntry(db, board, userId);
  const [sums] = (await sumCounts(db, { ...board, score: own?.score ?? 0 })).rows;
  return { own: own && { ...own, userId, rank: Number(sums?.above) + 1 }, players: Number(sums?.players) };
}

/** Puts a player's new name on all of a server's leaderboards, and on dailies that are yet to be ranked there. */
export async function saveName(db: Database, place: string, { id, name }: Person): Promise<void> {
  for (const rename of renames) await rename(db, { place, id, name });
}

export function lockEntry(tx: Database, { place, board }: Board, userId: string): Promise<void> {
  return lockUntilCommit(tx, `score ${place} ${board} ${userId}`);
}

export async function countScore(db: Database, board: Board, score: number, change: 1 | -1): Promise<void> {
  await addToCount(db, { ...board, score, players: change });
}

async function findEntry(
  db: Database,
  { place, board }: Board,
  userId: string,
): Promise<{ name: string; score: number } | undefined> {
  return (await selectEntry(db, { place, board, user_id: userId })).rows[0];
}
