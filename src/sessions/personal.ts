import { listKnownChallenges, markChallengeSpent, type Challenge } from '../storage/challenges.js';
import { findAttempt, isSpent, markSpent } from '../storage/dailies.js';
import { lockForDeletion } from '../storage/lock.js';
import { readSecret } from '../storage/memos.js';
import { deleteUser, readUser } from '../storage/personal.js';
import type { Session } from '../storage/sessions.js';
import { deleteAndErase } from '../storage/sqlite/space.js';
import { dayAt } from './days.js';
import { challengeMarker } from './modes/challenge.js';
import { markerFor } from './modes/daily.js';
import { modeOf } from './modes/index.js';
import { erasePartyWords } from './party-words.js';
import type { Services } from './services.js';
import { withoutSpoilers } from './spoilers.js';

/** What a deletion has left to tell or redraw. */
export interface Deletion {
  /** They had played today's daily, so a marker stays until midnight. */
  hasMarker: boolean;
  challenges: Challenge[];
  /** The ids of the parties' games that no longer hold their words. */
  parties: string[];
}

/** Everything stored about a user, except what would spoil a game for others, and what others typed. */
export function exportUser(services: Services, userId: string): Promise<Record<string, unknown>> {
  return readUser(services.db, userId, async (session: Session) => {
    if (session.party) return {};
    const { seed, state } = session;
    return { scene: await withoutSpoilers(services, session), ...(!modeOf(session).isSecret && { seed, state }) };
  });
}

/** Deletes and erases all of a user's data. */
export async function forgetUser(services: Services, userId: string): Promise<Deletion> {
  const day = dayAt(services.now());
  const marker = await markerFor(services, userId, day);
  const secret = await readSecret(services.db);
  return deleteAndErase(services.db, async (tx) => {
    await lockForDeletion(tx);
    if (await findAttempt(tx, { user_id: userId, day })) await markSpent(tx, marker, day);
    const { entered, rehearsed } = await listKnownChallenges(tx, userId);
    for (const { id } of [...entered, ...rehearsed])
      await markChallengeSpent(tx, id, challengeMarker(secret, id, userId));
    const parties = await erasePartyWords(tx, userId);
    await deleteUser(tx, userId, services.now());
    return { hasMarker: await isSpent(tx, marker), challenges: entered, parties };
  });
}
