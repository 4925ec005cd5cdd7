import { createHmac } from 'node:crypto';
import { KINDS, type Edition } from '../../games/index.js';
import { createEdition, editionFor } from '../../catalog/index.js';
import {
  dropUnposted,
  findChallenge,
  findEntry,
  insertChallenge,
  insertEntry,
  isChallengeSpent,
  listEntries,
  saveEntry,
  type Challenge,
  type ChallengeEntry,
} from '../../storage/challenges.js';
import { saveEdition } from '../../storage/editions.js';
import { readSecret } from '../../storage/memos.js';
import { hasPlayedSeed } from '../../storage/played-seeds.js';
import { DM, findSession, insertSession, type Session } from '../../storage/sessions.js';
import { followLanguage } from '../language.js';
import { newSession, type Unopened } from '../new-session.js';
import type { Context } from '../request.js';
import type { Services } from '../services.js';
import { DAILY_STORY } from './daily.js';
import type { Mode } from './mode.js';
import { solo } from './solo.js';

// A challenge with no post after this long was cut short by a crash, and may be made again.
const POSTING_MS = 60_000;

/** One private attempt at a game that a friend has finished. Its occasion is the challenge's id. */
export const challenge: Mode = {
  ...solo,
  ranking: undefined,
  listRunning: async () => [],
  async finish(tx, session) {
    const status = (await hasPlayedSeed(tx, session)) ? 'rehearsed' : 'finished';
    await saveEntry(tx, { ...entryOf(session.occasion, session), status });
  },
  async tellStanding(db, { occasion, ownerId }, say) {
    if ((await findEntry(db, occasion, ownerId))?.status === 'rehearsed') return say('challenge-rehearsed');
    const placed = placings(await listEntries(db, occasion));
    const own = placed.find(({ user_id }) => user_id === ownerId);
    return own ? say('challenge-standing', { rank: own.rank, players: placed.length }) : say('challenge-unranked');
  },
  hasUndo: false,
  hasRestart: false,
  isSecret: true,
  titleOf: ({ title }, say) => say('challenge-title', { title }),
  sequel: 'solo',
};

export function isAttempt({ mode }: Session): boolean {
  return mode === 'challenge';
}

export type Placing = ChallengeEntry & { rank: number };

/** Those who have finished, best first. Equal scores share a rank, and keep their order. */
export function placings(entries: ChallengeEntry[]): Placing[] {
  const sorted = entries.filter(({ status }) => status === 'finished').toSorted((a, b) => b.score - a.score);
  let rank = 0;
  return sorted.map((entry, at) => {
    if (entry.score !== sorted[at - 1]?.score) rank = at + 1;
    return { ...entry, rank };
  });
}

/** Only a scored solo game in a server: never a daily, whose seed others have yet to play. */
export function canChallenge({ mode, place, storyId, depth, scene }: Session): boolean {
  // A Manor from before there were nights may have a house that its edition does not hold.
  const isRepeatable = storyId !== DAILY_STORY || scene.level !== undefined;
  const isScored = scene.ending !== undefined && scene.score !== undefined && depth > 0;
  return mode === 'solo' && place !== DM && isScored && isRepeatable;
}

export type Issued =
  | { is: 'issued' | 'issued-before'; challenge: Challenge }
  | { is: 'hidden' | 'unknown-story' | 'outdated' };

/** Makes a finished game a challenge, once. It keeps all that an attempt needs, so the game itself may go. */
export async function issueChallenge(services: Services, { member }: Context, finished: Session): Promise<Issued> {
  const { db, catalog, servers } = services;
  const { id, place, storyId, title, seed, language, scene } = finished;
  if (!(await catalog.find(place, storyId))) return { is: 'unknown-story' };
  if (servers.isHidden(place, storyId)) return { is: 'hidden' };

  const stored = await catalog.edition(finished.editionHash);
  const played = scene.remake ? editionFor(stored, seed, scene.remake.setup) : stored;
  if (scene.remake && played.hash !== scene.remake.hash) {
    const earlier = await findChallenge(db, id);
    return earlier ? { is: 'issued-before', challenge: earlier } : { is: 'outdated' };
  }

  const edition = atLevel(played, scene.level);
  const made: Challenge = {
    id,
    place,
    story_id: storyId,
    title,
    edition_hash: edition.hash,
    seed,
    level: scene.level ?? null,
    language,
    channel_id: '',
    message_id: '',
    created_at: services.now(),
  };
  return db.transaction().execute(async (tx) => {
    await dropUnposted(tx, id, services.now() - POSTING_MS);
    await saveEdition(tx, edition);
    if (!(await insertChallenge(tx, made)))
      return { is: 'issued-before', challenge: (await findChallenge(tx, id)) ?? made };
    await insertEntry(tx, {
      ...entryOf(id, { ...finished, ownerName: member.name, updatedAt: made.created_at }),
      undone: finished.undone ? 1 : 0,
      seed_chosen: finished.seedChosen ? 1 : 0,
    });
    return { is: 'issued', challenge: made };
  });
}

/** `own`: they are the challenger. `spent`: they had their attempt, and its game is no longer saved. */
export type Accepted = { is: 'attempt'; session: Session } | { is: 'closed' | 'own' | 'spent' } | Unopened;

/** The member's attempt, started if need be. One that has begun goes on even if its story is hidden or removed. */
export async function acceptChallenge(services: Services, context: Context, id: string): Promise<Accepted> {
  const { db, catalog } = services;
  const found = await findChallenge(db, id);
  if (found?.place !== context.place) return { is: 'closed' };
  const entry = await findEntry(db, id, context.member.id);
  if (entry) {
    if (entry.session_id === id) return { is: 'own' };
    const saved = await findSession(db, entry.session_id);
    return saved ? { is: 'attempt', session: await followLanguage(services, saved, context) } : { is: 'spent' };
  }

  if (await isChallengeSpent(db, id, challengeMarker(await readSecret(db), id, context.member.id)))
    return { is: 'spent' };

  const wishes = { storyId: found.story_id, mode: 'challenge', occasion: id, seed: found.seed, isPrivate: true };
  const made = await newSession(services, context, wishes, await catalog.edition(found.edition_hash));
  if (made.is !== 'made') return made;
  const session = { ...made.session, title: found.title, seedChosen: false };
  const isFirst = await db
    .transaction()
    .execute(async (tx) => (await insertEntry(tx, entryOf(id, session))) && insertSession(tx, session));
  // Losing the race means that their other press has just started it.
  return isFirst ? { is: 'attempt', session } : acceptChallenge(services, context, id);
}

/** Stands for an attempt whose player has deleted their data. */
export function challengeMarker(secret: string, challengeId: string, userId: string): string {
  return createHmac('sha256', secret).update(`challenge ${challengeId} ${userId}`).digest('base64url');
}

function atLevel(edition: Edition, level: number | undefined): Edition {
  const text = level === undefined ? undefined : KINDS[edition.kind].fixLevel?.(edition.content as string, level);
  return text === undefined ? edition : createEdition(edition.kind, edition.trusted, text);
}

function entryOf(challengeId: string, { id, ownerId, ownerName, scene, updatedAt }: Session): ChallengeEntry {
  return {
    challenge_id: challengeId,
    user_id: ownerId,
    session_id: id,
    name: ownerName,
    status: scene.ending ? 'finished' : 'playing',
    score: scene.score ?? 0,
    outcome: scene.ending?.outcome ?? 'neither',
    undone: 0,
    seed_chosen: 0,
    updated_at: updatedAt,
  };
}
