import type { Input } from '../adventure/game.js';
import { groupCommit } from '../storage/group-commit.js';
import { forgetHistory, recall, remember, UNDO_DEPTH } from '../storage/history.js';
import { findSession, saveFinished, saveTurn, type Session } from '../storage/sessions.js';
import type { Services } from './services.js';
import { recordResult } from './results.js';

/** The story misbehaved; the save is as it was. */
export interface Fault {
  kind: 'fault';
  explanation: string;
}

/** `overtaken`: another click got there first, and `session` is what it left. `voted`: a party has not decided yet. */
export type Turn = { kind: 'moved' | 'overtaken' | 'voted'; session: Session } | Fault;

/** Steps the game and saves it, unless its turn has moved on since `session` was loaded. */
export async function play(services: Services, session: Session, input: Input): Promise<Turn> {
  const edition = await services.catalog.edition(session.editionHash);
  const played = await services.sandbox.step(edition, session.state, input);
  if (!played.ok) return { kind: 'fault', explanation: played.explanation };

  const { state, scene } = played;
  // The Manor is a game of risks, and a party has voted, so neither has Undo.
  const canUndo = edition.kind === 'ink' && session.mode === 'solo' && !scene.ending;
  const next: Session = {
    ...nextTurn(session),
    state,
    scene,
    depth: session.depth + 1,
    undos: canUndo ? Math.min(session.undos + 1, UNDO_DEPTH) : 0,
    updatedAt: services.now(),
  };
  const saved = await groupCommit(services.db, async (tx) => {
    if (!(await saveTurn(tx, next))) return false;
    if (canUndo) await remember(tx, session);
    if (scene.ending) {
      await forgetHistory(tx, session.id);
      next.newTo = await recordResult(tx, next, scene.ending);
      await saveFinished(tx, next);
    }
    return true;
  });
  return saved ? { kind: 'moved', session: next } : overtaken(services, session);
}

/** Goes back a move. The dice are part of the state, so making the same move again gives the same result. */
export async function undo(services: Services, session: Session): Promise<Turn> {
  const depth = session.depth - 1;
  const earlier = session.undos > 0 && (await recall(services.db, session.id, depth));
  if (!earlier) return overtaken(services, session);

  const next = {
    ...nextTurn(session),
    ...earlier,
    depth,
    undos: session.undos - 1,
    undone: true,
    updatedAt: services.now(),
  };
  return (await saveTurn(services.db, next)) ? { kind: 'moved', session: next } : overtaken(services, session);
}

/** Votes belong to the turn that they were cast on. */
export function nextTurn(session: Session): Session {
  const { party, turn } = session;
  return {
    ...session,
    turn: turn + 1,
    party: party && { ...party, members: party.members.map(({ id, name }) => ({ id, name })) },
  };
}

export async function overtaken(services: Services, { id }: Session): Promise<Turn> {
  const session = await findSession(services.db, id);
  return session ? { kind: 'overtaken', session } : { kind: 'fault', explanation: 'This game was just deleted.' };
}
