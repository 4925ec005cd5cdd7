import type { Input } from '../adventure/game.js';
import { findSession, saveTurn, type Session } from '../storage/sessions.js';
import type { Games } from './games.js';

/** The story misbehaved; the save is as it was. */
export interface Fault {
  kind: 'fault';
  explanation: string;
}

/** `overtaken`: another click got there first, and `session` is what it left. */
export type Turn = { kind: 'moved' | 'overtaken'; session: Session } | Fault;

/** Steps the game and saves it, unless its turn has moved on since `session` was loaded. */
export async function play(games: Games, session: Session, input: Input): Promise<Turn> {
  const edition = await games.shelf.edition(session.editionHash);
  const played = await games.runner.step(edition, session.state, input);
  if (!played.ok) return { kind: 'fault', explanation: played.explanation };

  const next = { ...session, turn: session.turn + 1, state: played.state, scene: played.scene, updatedAt: games.now() };
  return (await saveTurn(games.db, next)) ? { kind: 'moved', session: next } : overtaken(games, session);
}

export async function overtaken(games: Games, { id }: Session): Promise<Turn> {
  const session = await findSession(games.db, id);
  return session ? { kind: 'overtaken', session } : { kind: 'fault', explanation: 'This game was just deleted.' };
}
