// The one store of scores. An entry is a player's best on a board, or one game of a team.
import type { SelectQueryBuilder } from 'kysely';
import type { Board, Person, Services } from '../../sessions/contracts.js';
import { prepared } from '../../storage/prepared.js';
import { upsertRow } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';
import { applyCounts, findEntry, lockEntries, type Entrant } from './entries.js';
import { restoreScores } from './shelf.js';

// Each member of a team has a row, so this many rows always hold a whole entry.
const LARGEST_TEAM = 6;

interface Score {
  storyId: string;
  /** One player, or a team with the id of its game. */
  players: Person[];
  team?: string;
  score: number;
  at: number;
}

export interface Standing {
  userId: string;
  name: string;
  score: number;
  /** Equal scores share a rank. */
  rank: number;
  /** For a team: how many played, and those who are still on the board. */
  team?: { size: number; members: Person[] };
}

export type Scored = Pick<Standing, 'userId' | 'name' | 'score'>;

export interface Standings {
  top: Standing[];
  own?: Standing | undefined;
  entries: number;
}

const sumCounts = prepared((db, { score, ...board }: { place: string; board: string; score: number }) =>
  db
    .selectFrom('ranking_counts')
    .select(({ fn }) => [
      fn.sum('players').as('entries'),
      fn.sum('players').filterWhere('score', '>', score).as('above'),
    ])
    .where((eb) => eb.and(board)),
);

/** The name of a story's leaderboard in one season. A story's id cannot hold a slash. */
export function storyBoard(storyId: string, season = 1): string {
  return season === 1 ? storyId : `${storyId}/${season}`;
}

/** A board's rows. Of equal scores, the one that was reached first comes first. */
export function bestFirst(db: Database, board: Board): SelectQueryBuilder<Tables, 'rankings', Scored> {
  const rows = db.selectFrom('rankings').where((eb) => eb.and(board));
  return rows
    .select(['rankings.user_id as userId', 'name', 'rankings.score'])
    .orderBy('rankings.score', 'desc')
    .orderBy('achieved_at');
}

/** Ranks scores that come with the best first. Equal ones share a rank. */
export function ranked<Each extends { score: number }>(scores: Each[]): (Each & { rank: number })[] {
  let rank = 0;
  return scores.map((each, index) => {
    if (each.score !== scores[index - 1]?.score) rank = index + 1;
    return { ...each, rank };
  });
}

/** Enters a team's score, or a player's if it is their best. Call it inside a transaction. */
export async function submitScore(
  tx: Database,
  board: Board,
  { storyId, players, team = '', score, at }: Score,
): Promise<void> {
  const [first] = players;
  if (!first) return;
  for (const { id } of players) await restoreScores(tx, board.place, id);
  await lockEntries(tx, [{ ...board, team, user_id: first.id }]);
  const old = team ? undefined : await findEntry(tx, board, { userId: first.id });
  if (old && old.score >= score) return;
  const entry = { story_id: storyId, size: players.length, score, achieved_at: at };
  for (const { id, name } of players)
    await upsertRow(tx, 'rankings', { ...board, user_id: id, team }, { ...entry, name });
  const beaten = old ? [{ ...board, score: old.score, players: -1 }] : [];
  await applyCounts(tx, [...beaten, { ...board, score, players: 1 }]);
}

/** Enters a finished game of one player, who goes by `name` in that server, and tells the other features. */
export async function rankPlayer(
  tx: Database,
  services: Services,
  board: Board,
  session: Session,
  name: string,
): Promise<void> {
  const { storyId, ownerId: id, scene, updatedAt: at } = session;
  await submitScore(tx, board, { storyId, players: [{ id, name }], score: scene.score ?? 0, at });
  for (const feature of services.features) await feature.onScore?.(tx, services, board, session);
}

export async function readStandings(db: Database, board: Board, userId: string, length: number): Promise<Standings> {
  const rows = await bestFirst(db, board)
    .select(['team', 'size'])
    .orderBy('team')
    .limit(length * LARGEST_TEAM)
    .execute();
  const entries = rows
    .filter(({ team }, at) => !team || team !== rows[at - 1]?.team)
    .slice(0, length)
    .map(({ team, size, ...entry }) => {
      if (!team) return entry;
      const members = rows.filter((row) => row.team === team).map(({ userId: id, name }) => ({ id, name }));
      return { ...entry, team: { size, members } };
    });
  return { top: ranked(entries), ...(await readRank(db, board, { userId })) };
}

/** A rank is a sum over the distinct scores above it, so it costs the same however many entries there are. */
export async function readRank(db: Database, board: Board, entrant: Entrant): Promise<Omit<Standings, 'top'>> {
  const own = await findEntry(db, board, entrant);
  const [sums] = (await sumCounts(db, { ...board, score: own?.score ?? 0 })).rows;
  const userId = 'userId' in entrant ? entrant.userId : '';
  const rank = Number(sums?.above) + 1;
  return { own: own && { userId, name: own.name, score: own.score, rank }, entries: Number(sums?.entries) };
}

/** Makes the `onName` hook that puts a player's new name on all their rows of `table` in one server. */
export function renameIn(
  table: 'rankings' | 'daily_places' | 'case_clues' | 'accusations',
): (db: Database, place: string, player: Person) => Promise<void> {
  const rename = prepared((db, { name, ...key }: { place: string; user_id: string; name: string }) =>
    db
      .updateTable(table)
      .set({ name })
      .where((eb) => eb.and(key))
      .where('name', '!=', name),
  );
  return async (db, place, { id, name }) => {
    await rename(db, { place, user_id: id, name });
  };
}
