import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Scene } from '../engine/game.js';
import { isPostgres } from './lock.js';
import { prepared } from './prepared.js';
import { findRow, insertIfNew, updateRows } from './rows.js';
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

export type RunningGame = Pick<Session, 'id' | 'storyId' | 'title' | 'occasion'>;

/** The game's scene, and what the session adds to it. */
export interface SavedScene extends Scene {
  /** Present while a move that gives up waits to be confirmed, with the scene to go back to. */
  givingUp?: { label: string; scene: Scene };
  /** JSON in which the mode says how this turn was decided. */
  verdict?: unknown;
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
}

type Row = Tables['sessions'];
type TurnColumns = Pick<Row, 'turn' | 'depth' | 'undos' | 'undone' | 'state' | 'scene' | 'updated_at'>;

// A literal, because the partial index is only used when the query repeats its condition.
const RUNNING = sql<boolean>`finished = 0`;

const selectRunning = prepared((db, slots: Pick<Row, 'owner_id' | 'place' | 'mode'>) =>
  db
    .selectFrom('sessions')
    .select(['id', 'story_id as storyId', 'title', 'occasion'])
    .where((eb) => eb.and(slots))
    .where(RUNNING)
    .orderBy('updated_at', 'desc'),
);
// SQLite would leave the shrunken row alone on its page. Moving it has the pages packed again.
const moveToEnd = prepared((db, { id }: { id: string }) =>
  db
    .updateTable('sessions')
    .set(sql`rowid`, sql`(select max(rowid) from sessions) + 1`)
    .where('id', '=', id),
);

export async function findSession(db: Database, id: string): Promise<Session | undefined> {
  const row = await findRow(db, 'sessions', { id });
  return row && fromRow(row);
}

/** Most recently played first. */
export async function listRunning(db: Database, ownerId: string, place: string, mode: string): Promise<RunningGame[]> {
  return (await selectRunning(db, { owner_id: ownerId, place, mode })).rows;
}

/** False if the slot was taken meanwhile. */
export function insertSession(db: Database, session: Session): Promise<boolean> {
  return insertIfNew(db, 'sessions', {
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
}

/** Compare-and-set: false unless the stored session is still on the turn before this one. */
export function saveTurn(db: Database, session: Session): Promise<boolean> {
  // It sets no indexed column, so that an ordinary move rewrites no index.
  return updateRows(db, 'sessions', { id: session.id, turn: session.turn - 1 }, turnColumns(session));
}

/** Frees the slot, and keeps only what the last card needs. Belongs in the transaction of the last move. */
export async function saveFinished(db: Database, { id, newTo, scene }: Session): Promise<void> {
  const last_scene = deflateRawSync(JSON.stringify(scene));
  await updateRows(db, 'sessions', { id }, { finished: 1, state: 'null', scene: '', last_scene, new_to: newTo });
  if (!isPostgres(db)) await moveToEnd(db, { id });
}

/** As `saveTurn`, for a restart or another change to more than the turn. The game may be a finished one. */
export function saveWhole(db: Database, session: Session): Promise<boolean> {
  const columns = { ...gameColumns(session), ...turnColumns(session), last_scene: null };
  return updateRows(db, 'sessions', { id: session.id, turn: session.turn - 1 }, columns);
}

export async function deleteSession(db: Database, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

/** For the columns that change without a new turn. */
export async function updateSession(
  db: Database,
  id: string,
  columns: Partial<Pick<Row, 'is_private' | 'owner_name' | 'updated_at'>>,
): Promise<void> {
  await db.updateTable('sessions').set(columns).where('id', '=', id).execute();
}

/** Saves a session's new language with its scene in that language, unless its turn has moved on. */
export async function saveTranslation(db: Database, { id, turn, language, scene }: Session): Promise<void> {
  await updateRows(db, 'sessions', { id, turn }, { language, scene: JSON.stringify(scene) });
}

export function sceneOf({ scene, last_scene }: Pick<Row, 'scene' | 'last_scene'>): SavedScene {
  return JSON.parse(last_scene ? inflateRawSync(last_scene).toString() : scene) as SavedScene;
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

function fromRow(row: Row): Session {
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
  };
}
