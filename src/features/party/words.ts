// Who typed what into a party's game, so that an export or a deletion can tell one member's words from another's.
import { replaceInScene } from '../../engine/scene-text.js';
import { KINDS, type KindName } from '../../games/index.js';
import { updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';
import type { SavedScene, Session } from '../../storage/sessions.js';
import { toPlain } from '../../text/shield.js';
import type { Verdict } from './tally.js';

export type PartyWords = Tables['party_words'];

/** Once a turn is decided, only the answer that won is part of the game. */
export async function dropLosingWords(db: Database, sessionId: string, turn: number, winner: string): Promise<void> {
  await db
    .deleteFrom('party_words')
    .where((eb) => eb.and({ session_id: sessionId, turn }))
    .where('text', '!=', winner)
    .where('kind', 'in', ['name', 'text'])
    .execute();
}

/** Keeps a member's words only while a deletion would find them in the game, and only from the last time they came. */
export async function dropSpentWords(db: Database, session: Session): Promise<void> {
  const words = await db
    .selectFrom('party_words')
    .selectAll()
    .where('session_id', '=', session.id)
    .where('turn', '<', session.turn)
    .orderBy('turn', 'desc')
    .execute();
  if (words.length === 0) return;
  const edition = db.selectFrom('editions').select('kind').where('hash', '=', session.editionHash);
  const texts = new Set<string>();
  replaceInGame(session, (await edition.executeTakeFirstOrThrow()).kind, (text) => (texts.add(toPlain(text)), text));
  const isInGame = ({ kind, text }: PartyWords): boolean => {
    if (kind === 'seed') return text === session.seed;
    const plain = toPlain(text);
    return kind === 'command' ? texts.has(plain) : [...texts].some((each) => each.includes(plain));
  };
  const kept = new Set<string>();
  for (const row of words) {
    const key = `${row.user_id} ${row.kind} ${row.text}`;
    if (!kept.has(key) && isInGame(row)) kept.add(key);
    else
      await db
        .deleteFrom('party_words')
        .where((eb) => eb.and(row))
        .execute();
  }
}

export function listWords(db: Database, userId: string): Promise<PartyWords[]> {
  return db.selectFrom('party_words').selectAll().where('user_id', '=', userId).execute();
}

/** Moves the votes of `turn` to the next turn, except those in `dropped`. */
export async function carryVotes(db: Database, sessionId: string, turn: number, dropped: string[]): Promise<void> {
  const members = db.updateTable('party_members').where('session_id', '=', sessionId);
  await members.set({ vote: '', vote_turn: -1 }).where('vote', 'in', dropped).execute();
  await updateRows(db, 'party_members', { session_id: sessionId, vote_turn: turn }, { vote_turn: turn + 1 });
}

/** Applies `replace` to all of a game that can hold what a member typed. */
export function replaceInGame(
  session: Session,
  kind: string,
  replace: (text: string) => string,
): Pick<Session, 'state' | 'scene'> {
  const state: unknown = JSON.parse(session.state);
  return {
    state: JSON.stringify(state && (KINDS[kind as KindName].replaceText?.(state, replace) ?? state)),
    scene: replaceInSaved(session.scene, replace),
  };
}

function replaceInSaved(scene: SavedScene, replace: (text: string) => string): SavedScene {
  const { givingUp, record } = scene;
  const verdict = scene.verdict as Verdict | undefined;
  return {
    ...replaceInScene(scene, replace),
    ...(typeof record === 'string' && { record: replace(record) }),
    ...(givingUp && { givingUp: { label: replace(givingUp.label), scene: replaceInScene(givingUp.scene, replace) } }),
    ...(typeof verdict === 'object' && {
      verdict: 'label' in verdict ? { ...verdict, label: replace(verdict.label) } : undefined,
    }),
  };
}
