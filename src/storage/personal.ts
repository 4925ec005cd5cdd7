import { setImmediate as nextTurn } from 'node:timers/promises';
import { findParty, removeMember } from './parties.js';
import { countScore, lockEntry } from './rankings.js';
import type { Database } from './schema.js';
import { deleteSession, findSession, type Session } from './sessions.js';

/** Every table with a `user_id`, and what an export calls it. Sessions have an `owner_id`. */
const BY_USER = {
  results: 'results',
  finds: 'finds',
  rankings: 'leaderboards',
  dailies: 'dailyAttempts',
  daily_places: 'dailyServers',
  party_members: 'parties',
  party_words: 'typedInParties',
  played_seeds: 'chosenSeeds',
  challenge_entries: 'challenges',
  rally_callers: 'rallies',
  team_scores: 'teamScores',
} as const;
const TABLES = Object.keys(BY_USER) as (keyof typeof BY_USER)[];

/**
 * Everything stored about a user, with as much of each game's scene, seed and state as `contentsOf` gives.
 * SQLite reads on the main thread, so this lets other work in after each game and each table.
 */
export async function readUser(
  db: Database,
  userId: string,
  contentsOf: (session: Session) => Promise<object>,
): Promise<Record<string, unknown>> {
  const ofGames = { games: [] as object[], history: [] as object[], cards: [] as object[], claims: [] as object[] };
  for (const { id } of await db.selectFrom('sessions').select('id').where('owner_id', '=', userId).execute()) {
    await nextTurn();
    const row = await db.selectFrom('sessions').selectAll().where('id', '=', id).executeTakeFirst();
    const session = await findSession(db, id);
    if (!row || !session) continue;
    const { seed: _seed, state: _state, scene: _scene, last_scene: _packed, ...game } = row;
    ofGames.games.push({ ...game, ...(await contentsOf(session)) });
    await nextTurn();
    for (const table of ['history', 'cards', 'claims'] as const)
      ofGames[table].push(...(await db.selectFrom(table).selectAll().where('session_id', '=', id).execute()));
  }
  const exported: Record<string, unknown> = { userId, ...ofGames };
  for (const table of TABLES) {
    await nextTurn();
    const rows = await db.selectFrom(table).selectAll().where('user_id', '=', userId).execute();
    // A vote for a typed answer holds its proposer's words. Their own are in `party_words`.
    exported[BY_USER[table]] = rows.map((row) =>
      'vote' in row && row.vote.includes('"kind":"answer"') ? { ...row, vote: '{"kind":"answer"}' } : row,
    );
  }
  return exported;
}

/** Call it after `lockForDeletion`. A party or a challenge goes on without them, unless they were the last. */
export async function deleteUser(db: Database, userId: string, now: number): Promise<void> {
  const challenges = await db
    .selectFrom('challenge_entries')
    .select('challenge_id')
    .where('user_id', '=', userId)
    .execute();
  const boards = db
    .selectFrom('rankings')
    .select(['place', 'board'])
    .where('user_id', '=', userId)
    .orderBy('place')
    .orderBy('board');
  for (const board of await boards.execute()) await lockEntry(db, board, userId);
  // Counting only what this statement removed keeps the counts right beside a second deletion.
  const entries = await db
    .deleteFrom('rankings')
    .where('user_id', '=', userId)
    .returning(['place', 'board', 'score'])
    .execute();
  for (const { score, ...board } of entries) await countScore(db, board, score, -1);

  for (const { session_id: id } of await db
    .selectFrom('party_members')
    .select('session_id')
    .where('user_id', '=', userId)
    .execute()) {
    await removeMember(db, id, userId, now);
    if (!(await findParty(db, id, -1))?.members.length) await deleteSession(db, id);
  }
  await db.deleteFrom('sessions').where('owner_id', '=', userId).execute();
  for (const table of TABLES.filter((name) => name !== 'rankings')) {
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
  }
  // Its seed may be of their typing.
  for (const { challenge_id: id } of challenges) {
    const entries = db.selectFrom('challenge_entries').select('challenge_id').where('challenge_id', '=', id);
    await db.deleteFrom('challenges').where('id', '=', id).where('id', 'not in', entries).execute();
  }
}
