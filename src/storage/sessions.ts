import { sql } from 'kysely';
import type { Scene, Setup } from '../engine/game.js';
import { isPostgres } from './lock.js';
import { packScene, sceneOf } from './packed.js';
import { findParty, type Party } from './parties.js';
import { prepared } from './prepared.js';
import type { Database, Tables } from './schema.js';

/** The place of every game outside a server. */
export const DM = 'dm';

/** There is at most one running session for each of these. */
export interface Slot {
  ownerId: string;
  /** A server's id or `DM`; empty for a game that is played anywhere. */
  place: string;
  storyId: string;
  mode: string;
  /** Tells apart games that would share a slot: a daily's day. Usually empty. */
  occasion: string;
}

export type Running = Pick<Session, 'id' | 'storyId' | 'title' | 'occasion'>;

/** How a party came to this turn. */
export type Verdict = { label: string; votes: number; members: number; wasTied: boolean } | 'restart';

/** The game's scene, and what the session adds to it. */
export interface SavedScene extends Scene {
  /** Present while a move that gives up waits to be confirmed, with the scene to go back to. */
  givingUp?: { label: string; scene: Scene };
  verdict?: Verdict | undefined;
  /** Beside an ending: how to make the game's own edition again from its seed, and the hash that it must have. */
  remake?: { setup: Setup; hash: string } | undefined;
}

export interface Session extends Slot {
  id: string;
  ownerName: string;
  /** What Parlor says round the story is in this language. */
  language: string;
  /** The server that uploaded the story, or empty. Two servers' stories may share an id. */
  scope: string;
  title: string;
  editionHash: string;
  seed: string;
  seedChosen: boolean;
  isPrivate: boolean;
  /** Only ever rises, so that it tells a fresh click from a stale one. */
  turn: number;
  /** Moves made and not undone. */
  depth: number;
  /** How many moves Undo can take back now, and whether it has been used. */
  undos: number;
  undone: boolean;
  /** The game's own JSON, or `null` once it is finished. */
  state: string;
  scene: SavedScene;
  updatedAt: number;
  /** How many of its players had never reached its ending. */
  newTo: number;
  party?: Party | undefined;
}

type Row = Tables['sessions'];

// A literal, because the partial index is only used when the query repeats its condition.
const RUNNING = sql<boolean>`finished = 0`;

type TurnColumns = Pick<Row, 'turn' | 'depth' | 'undos' | 'undone' | 'state' | 'scene' | 'updated_at'>;

const selectById = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('sessions')
    .leftJoin('parties', 'parties.session_id', 'sessions.id')
    .selectAll('sessions')
    .select('parties.session_id as party')
    .where('id', '=', id),
);
const selectRunning = prepared((db, slots: Pick<Row, 'owner_id' | 'place' | 'mode'>) =>
  db
    .selectFrom('sessions')
    .select(['id', 'story_id as storyId', 'title', 'occasion'])
    .where((eb) => eb.and(slots))
    .where(RUNNING)
    .orderBy('updated_at', 'desc'),
);
const insert = prepared((db, row: Row) =>
  db
    .insertInto('sessions')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);
// It sets no indexed column, so that an ordinary move rewrites no index.
const updateTurn = prepared((db, { id, previous, ...columns }: TurnColumns & { id: string; previous: number }) =>
  db.updateTable('sessions').set(columns).where('id', '=', id).where('turn', '=', previous),
);
const updateFinished = prepared((db, { id, ...columns }: Pick<Row, 'id' | 'new_to' | 'edition_hash' | 'last_scene'>) =>
  db
    .updateTable('sessions')
    .set({ ...columns, finished: 1, state: 'null', scene: '' })
    .where('id', '=', id),
);
// SQLite would leave the shrunken row alone on its page. Moving it has the pages packed again.
const moveToEnd = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('sessions')
    .set(sql`rowid`, sql`(select max(rowid) from sessions) + 1`)
    .where('id', '=', id),
);

export async function findSession(db: Database, id: string): Promise<Session | undefined> {
  const [row] = (await selectById(db, { id })).rows;
  return row && fromRow(row, row.party ? await findParty(db, id, row.turn) : undefined);
}

/** Most recently played first. */
export async function listRunning(db: Database, ownerId: string, place: string, mode: string): Promise<Running[]> {
  return (await selectRunning(db, { owner_id: ownerId, place, mode })).rows;
}

/** False if the slot was taken meanwhile. */
export async function insertSession(db: Database, session: Session): Promise<boolean> {
  const { numAffectedRows } = await insert(db, {
    id: session.id,
    owner_id: session.ownerId,
    owner_name: session.ownerName,
    language: session.language,
    scope: session.scope,
    new_to: 0,
    place: session.place,
    story_id: session.storyId,
    mode: session.mode,
    occasion: session.occasion,
    is_private: session.isPrivate ? 1 : 0,
    ...gameColumns(session),
    ...turnColumns(session),
  });
  return numAffectedRows === 1n;
}

/** Compare-and-set: false unless the stored session is still on the turn before this one. */
export async function saveTurn(db: Database, session: Session): Promise<boolean> {
  const { numAffectedRows } = await updateTurn(db, {
    id: session.id,
    previous: session.turn - 1,
    ...turnColumns(session),
  });
  return numAffectedRows === 1n;
}

/** As `saveTurn`, for a new game in the same session. */
export async function saveRestart(db: Database, session: Session): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('sessions')
    .set({ ...gameColumns(session), ...turnColumns(session) })
    .where('id', '=', session.id)
    .where('turn', '=', session.turn - 1)
    .executeTakeFirst();
  return numUpdatedRows === 1n;
}

/** Frees the slot, and keeps only what the last card needs. Belongs in the transaction of the last move. */
export async function saveFinished(db: Database, { id, newTo, editionHash, scene }: Session): Promise<void> {
  // What was found is in `finds` by now.
  await updateFinished(db, {
    id,
    new_to: newTo,
    edition_hash: editionHash,
    last_scene: packScene({ ...scene, found: [] }),
  });
  if (!isPostgres(db)) await moveToEnd(db, { id });
}

/** As `saveTurn`, for a game whose words were changed without a move. It may be a finished one. */
export async function saveRewritten(db: Database, session: Session): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('sessions')
    .set({ ...gameColumns(session), ...turnColumns(session), last_scene: null })
    .where('id', '=', session.id)
    .where('turn', '=', session.turn - 1)
    .executeTakeFirst();
  return numUpdatedRows === 1n;
}

export async function deleteSession(db: Database, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function savePrivacy(db: Database, id: string, isPrivate: boolean): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ is_private: isPrivate ? 1 : 0 })
    .where('id', '=', id)
    .execute();
}

export async function saveOwnerName(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable('sessions').set({ owner_name: name }).where('id', '=', id).execute();
}

export async function saveUpdatedAt(db: Database, id: string, time: number): Promise<void> {
  await db.updateTable('sessions').set({ updated_at: time }).where('id', '=', id).execute();
}

/** Deletes up to `limit` games last played before `time`, and gives how many. */
export async function deleteIdle(db: Database, time: number, limit: number): Promise<number> {
  const idle = db.selectFrom('sessions').select('id').where('updated_at', '<', time).limit(limit);
  const { numDeletedRows } = await db.deleteFrom('sessions').where('id', 'in', idle).executeTakeFirst();
  return Number(numDeletedRows);
}

function gameColumns(session: Session): Pick<Row, 'title' | 'edition_hash' | 'seed' | 'seed_chosen' | 'finished'> {
  return {
    title: session.title,
    edition_hash: session.editionHash,
    seed: session.seed,
    seed_chosen: session.seedChosen ? 1 : 0,
    // A story may end on its first turn.
    finished: session.scene.ending ? 1 : 0,
  };
}

function turnColumns(session: Session): TurnColumns {
  return {
    turn: session.turn,
    depth: session.depth,
    undos: session.undos,
    undone: session.undone ? 1 : 0,
    state: session.state,
    scene: JSON.stringify(session.scene),
    updated_at: session.updatedAt,
  };
}

function fromRow(row: Row, party: Party | undefined): Session {
  return {
    id: row.id,
    ownerId: row.owner_id,
    ownerName: row.owner_name,
    language: row.language,
    scope: row.scope,
    newTo: row.new_to,
    place: row.place,
    storyId: row.story_id,
    mode: row.mode,
    occasion: row.occasion,
    title: row.title,
    editionHash: row.edition_hash,
    seed: row.seed,
    seedChosen: row.seed_chosen === 1,
    isPrivate: row.is_private === 1,
    turn: row.turn,
    depth: row.depth,
    undos: row.undos,
    undone: row.undone === 1,
    state: row.state,
    scene: sceneOf(row),
    updatedAt: row.updated_at,
    party,
  };
}
