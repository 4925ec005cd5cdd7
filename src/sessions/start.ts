import { randomBytes } from 'node:crypto';
import { saveEdition } from '../storage/editions.js';
import { groupCommit } from '../storage/group-commit.js';
import { insertParty, listParties } from '../storage/parties.js';
import {
  findRunning,
  findSession,
  insertSession,
  savePrivacy,
  saveRestart,
  type Session,
  type Slot,
} from '../storage/sessions.js';
import type { Services } from './services.js';
import { nextTurn, overtaken, type Fault, type Turn } from './play.js';
import type { Edition } from '../adventure/kinds.js';
import { editionFor, type LoadedEntry } from '../catalog/index.js';

export interface Wishes {
  /** The player's, for leaderboards and parties. */
  name: string;
  seed?: string | undefined;
  isPrivate?: boolean | undefined;
}

type Refusal = { kind: 'unknown-story' } | Fault;
export type Opened = { kind: 'started' | 'resumed'; session: Session } | Refusal;

type Opening = Omit<Session, keyof Slot | 'id' | 'turn' | 'isPrivate' | 'ownerName' | 'scope'>;

/** Resumes the slot's running game, or a party of that story that the player is in; or else starts one. */
export async function openGame(services: Services, slot: Slot, wishes: Wishes): Promise<Opened> {
  const running = await findOpen(services, slot);
  if (running) {
    const { isPrivate = running.isPrivate } = wishes;
    if (isPrivate !== running.isPrivate) await savePrivacy(services.db, running.id, isPrivate);
    return { kind: 'resumed', session: { ...running, isPrivate } };
  }

  const made = await newSession(services, slot, wishes);
  if ('kind' in made) return made;
  const { session, edition } = made;
  const host = { id: slot.ownerId, name: wishes.name };
  const isSaved = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, edition);
    if (!(await insertSession(tx, session))) return false;
    if (slot.mode === 'party') await insertParty(tx, session.id, host, session.updatedAt);
    return true;
  });
  // Losing the race means that the same player has just started this game: resume that one.
  if (!isSaved) return openGame(services, slot, wishes);
  if (slot.mode === 'party')
    session.party = { hostId: host.id, hostSeenAt: session.updatedAt, started: false, members: [host] };
  return { kind: 'started', session };
}

/** A game on its first turn, and its edition. Neither is saved yet. */
export async function newSession(
  services: Services,
  slot: Slot,
  wishes: Wishes,
): Promise<{ session: Session; edition: Edition } | Refusal> {
  const title = await services.catalog.find(slot.place, slot.storyId);
  if (!title) return { kind: 'unknown-story' };
  const begun = await begin(services, title, wishes.seed);
  if ('kind' in begun) return begun;
  const session = {
    ...slot,
    ...begun.opening,
    id: randomBytes(12).toString('base64url'),
    ownerName: wishes.name,
    scope: services.catalog.scopeOf(slot.place, slot.storyId),
    turn: 0,
    isPrivate: wishes.isPrivate ?? false,
  };
  return { session, edition: begun.edition };
}

/** Starts over inside the same session, so that its older cards lead to the new game. */
export async function restartGame(services: Services, session: Session, seed?: string): Promise<Turn> {
  const title = (await services.catalog.find(session.place, session.storyId)) ?? {
    title: session.title,
    edition: await services.catalog.edition(session.editionHash),
  };
  const begun = await begin(services, title, seed ?? (session.seedChosen ? session.seed : undefined));
  if ('kind' in begun) return begun;

  const next = { ...nextTurn(session), ...begun.opening };
  const saved = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, begun.edition);
    return saveRestart(tx, next);
  });
  return saved ? { kind: 'moved', session: next } : overtaken(services, session);
}

async function findOpen({ db }: Services, slot: Slot): Promise<Session | undefined> {
  const parties = slot.mode === 'party' ? await listParties(db, slot.ownerId, slot.place) : [];
  const party = parties.find(({ storyId }) => storyId === slot.storyId);
  return party ? findSession(db, party.id) : findRunning(db, slot);
}

async function begin(
  services: Services,
  source: Pick<LoadedEntry, 'title' | 'edition'>,
  chosenSeed: string | undefined,
): Promise<{ opening: Opening; edition: Edition } | Fault> {
  const seed = chosenSeed ?? randomBytes(4).toString('hex');
  const edition = editionFor(source.edition, seed);
  const played = await services.sandbox.start(edition, seed);
  if (!played.ok) return { kind: 'fault', explanation: played.explanation };

  const opening = {
    title: source.title,
    editionHash: edition.hash,
    seed,
    seedChosen: chosenSeed !== undefined,
    depth: 0,
    undos: 0,
    undone: false,
    newTo: 0,
    state: played.state,
    scene: played.scene,
    updatedAt: services.now(),
  };
  return { opening, edition };
}
