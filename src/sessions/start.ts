import { randomBytes } from 'node:crypto';
import { saveEdition } from '../storage/editions.js';
import { findRunning, insertSession, savePrivacy, saveTurn, type Session, type Slot } from '../storage/sessions.js';
import type { Games } from './games.js';
import { overtaken, type Fault, type Turn } from './play.js';
import type { Edition } from './runner.js';

export interface Wishes {
  seed?: string | undefined;
  isPrivate?: boolean | undefined;
}

export type Opened = { kind: 'started' | 'resumed'; session: Session } | { kind: 'unknown-story' } | Fault;

type Opening = Omit<Session, keyof Slot | 'id' | 'turn' | 'isPrivate'>;

/** Resumes the slot's running game, or else starts one. */
export async function openGame(games: Games, slot: Slot, wishes: Wishes): Promise<Opened> {
  const running = await findRunning(games.db, slot);
  if (running) {
    const { isPrivate = running.isPrivate } = wishes;
    if (isPrivate !== running.isPrivate) await savePrivacy(games.db, running.id, isPrivate);
    return { kind: 'resumed', session: { ...running, isPrivate } };
  }

  const title = await games.shelf.find(slot.place, slot.storyId);
  if (!title) return { kind: 'unknown-story' };
  const opening = await begin(games, title, wishes.seed);
  if ('explanation' in opening) return opening;

  const id = randomBytes(12).toString('base64url');
  const session = { ...slot, ...opening, id, turn: 0, isPrivate: wishes.isPrivate ?? false };
  // Losing the race means that the same player has just started this game: resume that one.
  return (await insertSession(games.db, session)) ? { kind: 'started', session } : openGame(games, slot, wishes);
}

/** Starts over inside the same session, so that its older cards lead to the new game. */
export async function restartGame(games: Games, session: Session, seed?: string): Promise<Turn> {
  const title = (await games.shelf.find(session.place, session.storyId)) ?? {
    title: session.title,
    edition: await games.shelf.edition(session.editionHash),
  };
  const opening = await begin(games, title, seed ?? (session.seedChosen ? session.seed : undefined));
  if ('explanation' in opening) return opening;

  const next = { ...session, ...opening, turn: session.turn + 1 };
  const saved = await saveTurn(games.db, next, { restarted: true });
  return saved ? { kind: 'moved', session: next } : overtaken(games, session);
}

async function begin(
  games: Games,
  { title, edition }: { title: string; edition: Edition },
  chosenSeed: string | undefined,
): Promise<Opening | Fault> {
  const seed = chosenSeed ?? randomBytes(4).toString('hex');
  const played = await games.runner.start(edition, seed);
  if (!played.ok) return { kind: 'fault', explanation: played.explanation };

  await saveEdition(games.db, edition);
  return {
    title,
    editionHash: edition.hash,
    seed,
    seedChosen: chosenSeed !== undefined,
    depth: 0,
    undos: 0,
    undone: false,
    state: played.state,
    scene: played.scene,
    updatedAt: games.now(),
  };
}
