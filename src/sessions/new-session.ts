import { randomBytes } from 'node:crypto';
import { KINDS, type Edition } from '../games/index.js';
import { editionFor, type LoadedEntry } from '../catalog/index.js';
import { ENGLISH } from '../locales/index.js';
import { listFinds } from '../storage/finds.js';
import { savePlayedSeed } from '../storage/played-seeds.js';
import type { Session, Slot } from '../storage/sessions.js';
import { reportFault } from './fault.js';
import type { Context, Fault } from './request.js';
import type { Services } from './services.js';

/** What someone wants to play. */
export interface Wishes {
  storyId: string;
  mode: string;
  occasion?: string | undefined;
  seed?: string | undefined;
  level?: number | undefined;
  isPrivate?: boolean | undefined;
}

/** What a game is begun from. */
interface Origin extends Pick<Wishes, 'seed' | 'level'> {
  playerId: string;
  place: string;
  language: string;
  /** Given when everyone must play the same one. */
  edition?: Edition | undefined;
}

export type Unopened = { is: 'unknown-story' } | { is: 'hidden' } | Fault;

type Opening = Omit<Session, keyof Slot | 'id' | 'turn' | 'isPrivate' | 'ownerName' | 'language' | 'scope'>;

/** A game on its first turn, and its edition. Neither is saved yet. */
export async function newSession(
  services: Services,
  { place, member, language = ENGLISH }: Context,
  { storyId, mode, occasion = '', seed, level, isPrivate = false }: Wishes,
  edition?: Edition,
): Promise<{ is: 'made'; session: Session; edition: Edition } | Unopened> {
  const entry = await services.catalog.find(place, storyId);
  if (!entry || (entry.mode ?? mode) !== mode) return { is: 'unknown-story' };
  if (services.servers.isHidden(place, storyId)) return { is: 'hidden' };
  const begun = await begin(services, entry, { playerId: member.id, place, language, seed, level, edition });
  if (begun.is === 'fault') return begun;
  const session = {
    id: randomBytes(12).toString('base64url'),
    ownerId: member.id,
    ownerName: member.name,
    language,
    place,
    storyId,
    mode,
    occasion,
    scope: services.catalog.scopeOf(place, storyId),
    turn: 0,
    isPrivate,
    ...begun.opening,
  };
  return { is: 'made', session, edition: begun.edition };
}

export async function begin(
  services: Services,
  entry: Pick<LoadedEntry, 'id' | 'title' | 'edition'>,
  { playerId, place, language, seed: chosenSeed, level, edition: shared }: Origin,
): Promise<{ is: 'begun'; opening: Opening; edition: Edition } | Fault> {
  const seed = chosenSeed ?? randomBytes(4).toString('hex');
  const found = !shared && KINDS[entry.edition.kind].builtIn ? await listFinds(services.db, playerId, entry.id) : [];
  const edition = shared ?? editionFor(entry.edition, seed, { found, level });
  const played = await services.sandbox.start(edition, seed, language, place);
  if (!played.ok) return reportFault(services, entry.id, edition, played);
  // A rally has no player, and the seed of a shared edition was not the player's choice.
  if (chosenSeed !== undefined && playerId && !shared) await savePlayedSeed(services.db, playerId, entry.id, seed);

  const opening = {
    title: entry.title,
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
  return { is: 'begun', opening, edition };
}
