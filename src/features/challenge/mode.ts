import { createEdition } from '../../catalog/index.js';
import { fixNight, MANOR_ID } from '../../games/manor/index.js';
import type { Context, Mode, NotOpened, Services } from '../../sessions/contracts.js';
import { followLanguage } from '../../sessions/language.js';
import { newSession } from '../../sessions/new-session.js';
import { saveEdition } from '../../storage/editions.js';
import { keyedHash } from '../../storage/memos.js';
import { hasPlayedSeed } from '../../storage/played-seeds.js';
import { findRow, insertIfNew, updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';
import { DM, findSession, insertSession, type Session } from '../../storage/sessions.js';
import { readRank, submitScore } from '../scores/index.js';
import { oneAttempt } from '../solo/index.js';
import { dropUnposted, findChallenge, type Challenge, type ChallengeEntry } from './queries.js';

// A challenge with no post after this long was cut short by a crash, and may be made again.
const POSTING_MS = 60_000;

/** One private attempt at a game that a friend has finished. Its occasion is the challenge's id. */
export const challengeMode: Mode = {
  ...oneAttempt,
  async onMove(tx, _, session) {
    if (!session.scene.ending) return;
    const isRehearsed = await hasPlayedSeed(tx, session);
    const { challenge_id, user_id, ...entry } = entryOf(session.occasion, session);
    const status = isRehearsed ? 'rehearsed' : 'finished';
    await updateRows(tx, 'challenge_entries', { challenge_id, user_id }, { ...entry, status });
    if (!isRehearsed) await enterScore(tx, session.occasion, session);
  },
  title: ({ title }, say) => say('challenge-title', { title }),
  // A challenge stays open for as long as any of its attempts is saved.
  secretUntil: () => Infinity,
};

export function challengeBoard(id: string): string {
  return `challenge/${id}`;
}

/** Only a scored solo game in a server: never a daily, whose seed others have yet to play. */
export function canChallenge({ mode, place, depth, scene }: Session): boolean {
  return mode === 'solo' && place !== DM && scene.ending !== undefined && scene.score !== undefined && depth > 0;
}

type Issued =
  | { is: 'issued' | 'issued-before'; challenge: Challenge }
  | { is: 'hidden' | 'unknown-story' | 'outdated' };

/** Makes a finished game a challenge, once. It keeps all that an attempt needs, so the game itself may go. */
export async function issueChallenge(services: Services, { member }: Context, finished: Session): Promise<Issued> {
  const { db, catalog, servers } = services;
  const { id, place, storyId, title, seed, language, scene } = finished;
  const played = await catalog.edition(finished.editionHash);
  if (!(await catalog.find(place, storyId))) return { is: 'unknown-story' };
  if (servers.isHidden(place, storyId)) return { is: 'hidden' };
  // An earlier release dropped a finished Manor's house, which cannot be built again.
  if (!played.content) return { is: 'outdated' };

  // Everyone plays the challenger's night, so that their scores compare.
  const edition =
    storyId === MANOR_ID
      ? createEdition(played.kind, true, fixNight(String(played.content), scene.level ?? 1))
      : played;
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
    if (!(await insertIfNew(tx, 'challenges', made)))
      return { is: 'issued-before', challenge: (await findChallenge(tx, id)) ?? made };
    const own = { ...finished, ownerName: member.name, updatedAt: made.created_at };
    await insertIfNew(tx, 'challenge_entries', {
      ...entryOf(id, own),
      undone: own.undone ? 1 : 0,
      seed_chosen: own.seedChosen ? 1 : 0,
    });
    await enterScore(tx, id, own);
    return { is: 'issued', challenge: made };
  });
}

/** `own`: they are the challenger. `spent`: they have had their attempt, and its game is no longer saved. */
export type Accepted = { is: 'attempt'; session: Session } | { is: 'closed' | 'own' | 'spent' } | NotOpened;

/** The member's attempt, started if need be. One that has begun goes on even if its story is hidden or removed. */
export async function acceptChallenge(services: Services, context: Context, id: string): Promise<Accepted> {
  const { db, catalog } = services;
  const { place, member } = context;
  const found = await findChallenge(db, id);
  if (found?.place !== place) return { is: 'closed' };
  const entry = await findRow(db, 'challenge_entries', { challenge_id: id, user_id: member.id });
  if (entry?.session_id === id) {
    // A moderator may have removed the challenger's score.
    const { own } = await readRank(db, { place, board: challengeBoard(id) }, { userId: member.id });
    return { is: own ? 'own' : 'spent' };
  }
  const saved = entry && (await findSession(db, entry.session_id));
  if (saved) return { is: 'attempt', session: await followLanguage(services, saved, context) };
  if (entry || (await findRow(db, 'spent_challenges', await markerFor(db, id, member.id)))) return { is: 'spent' };

  const options = { storyId: found.story_id, mode: 'challenge', occasion: id, seed: found.seed, isPrivate: true };
  const made = await newSession(services, context, options, await catalog.edition(found.edition_hash));
  if (made.is !== 'made') return made;
  const session = { ...made.session, title: found.title };
  const isFirst = await db
    .transaction()
    .execute(
      async (tx) => (await insertIfNew(tx, 'challenge_entries', entryOf(id, session))) && insertSession(tx, session),
    );
  // Losing the race means that their other press has just started it.
  return isFirst ? { is: 'attempt', session } : acceptChallenge(services, context, id);
}

/** Stands for an attempt whose player has deleted their data. */
export async function markerFor(db: Database, id: string, userId: string): Promise<Tables['spent_challenges']> {
  return { challenge_id: id, marker: await keyedHash(db, `challenge ${id} ${userId}`) };
}

function enterScore(tx: Database, challengeId: string, session: Session): Promise<void> {
  const { place, storyId, ownerId: id, ownerName: name, scene, updatedAt: at } = session;
  const board = { place, board: challengeBoard(challengeId) };
  return submitScore(tx, board, { storyId, players: [{ id, name }], score: scene.score ?? 0, at });
}

function entryOf(challengeId: string, { id, ownerId, scene, updatedAt }: Session): ChallengeEntry {
  return {
    challenge_id: challengeId,
    user_id: ownerId,
    session_id: id,
    status: scene.ending ? 'finished' : 'playing',
    outcome: scene.ending?.outcome ?? 'neither',
    undone: 0,
    seed_chosen: 0,
    updated_at: updatedAt,
  };
}
