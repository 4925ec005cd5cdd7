import { randomBytes } from 'node:crypto';
import { editionFor, type LoadedEntry } from '../catalog/index.js';
import { KINDS, type Edition } from '../games/index.js';
import { ENGLISH } from '../locales/index.js';
import type { Played } from '../sandbox/games.js';
import { listFinds } from '../storage/finds.js';
import { savePlayedSeed } from '../storage/played-seeds.js';
import type { Session, Slot } from '../storage/sessions.js';
import type { Context, Fault, NotOpened, Services, StartOptions } from './contracts.js';

/** What a game is begun from. */
interface Origin extends Pick<StartOptions, 'seed' | 'level'> {
  playerId: string;
  place: string;
  language: string;
  /** Given when everyone must play the same one. */
  edition?: Edition | undefined;
}

type Opening = Omit<Session, keyof Slot | 'id' | 'turn' | 'isPrivate' | 'ownerName' | 'language' | 'scope'>;

/** A game on its first turn, and its edition. Neither is saved yet. */
export async function newSession(
  services: Services,
  { place, member, language = ENGLISH }: Context,
  { storyId, mode, occasion = '', seed, level, startsPrivate = false, isPrivate = startsPrivate }: StartOptions,
  edition?: Edition,
): Promise<{ is: 'made'; session: Session; edition: Edition } | NotOpened> {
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
  const { builtIn } = KINDS[entry.edition.kind];
  const found = !shared && builtIn ? await listFinds(services.db, playerId, entry.id) : [];
  const random = randomBytes(4).toString('hex');
  const seed = chosenSeed ?? builtIn?.seedFor?.(random, found) ?? random;
  const edition = shared ?? editionFor(entry.edition, seed, { found, level });
  const played = await services.sandbox.start(edition, seed, language, place);
  if (!played.ok) return reportFault(services, entry.id, edition, played);
  // The seed of a shared edition was not the player's choice, and a channel's game has no player.
  const seedChosen = chosenSeed !== undefined && !shared;
  if (seedChosen && playerId) await savePlayedSeed(services.db, playerId, entry.id, seed);

  const opening = {
    title: entry.title,
    editionHash: edition.hash,
    seed,
    seedChosen,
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

/** Logs a story's fault. The explanation stays out of the log, since it may quote what a player typed. */
export function reportFault({ log }: Services, story: string, edition: Edition, played: Played & { ok: false }): Fault {
  log.warn({ story, edition: edition.hash, cause: played.cause }, 'a story failed');
  return { is: 'fault', explanation: played.explanation };
}
