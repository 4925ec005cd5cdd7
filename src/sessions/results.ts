import type { Ending } from '../adventure/game.js';
import { finishAttempt } from '../storage/dailies.js';
import { submitScore } from '../storage/rankings.js';
import { insertResult } from '../storage/results.js';
import type { Database } from '../storage/schema.js';
import { DM, type Session } from '../storage/sessions.js';
import { dailyKey, dayOf } from './days.js';

export type Unranked = 'party' | 'no-score' | 'seed' | 'undo';

export function whyUnranked({ mode, scene, seedChosen, undone }: Session): Unranked | undefined {
  if (mode === 'party') return 'party';
  if (scene.score === undefined) return 'no-score';
  return seedChosen ? 'seed' : undone ? 'undo' : undefined;
}

/** Runs in the transaction of the last move, so it happens once. Gives how many players the ending is new to. */
export async function recordResult(tx: Database, session: Session, ending: Ending): Promise<number> {
  const { ownerId, place, storyId, updatedAt, scene } = session;
  const isRanked = !whyUnranked(session);
  let newTo = 0;
  for (const userId of session.party?.members.map(({ id }) => id) ?? [ownerId]) {
    const isNew = await insertResult(tx, {
      session_id: session.id,
      user_id: userId,
      place,
      scope: session.scope,
      story_id: storyId,
      title: session.mode === 'daily' ? 'The Manor' : session.title,
      ending_id: ending.id,
      ending_name: ending.name,
      score: scene.score ?? null,
      ranked: isRanked ? 1 : 0,
      finished_at: updatedAt,
    });
    if (isNew) newTo++;
  }

  if (!isRanked || scene.score === undefined || place === DM) return newTo;
  if (session.mode !== 'daily') {
    await submitScore(tx, { place, board: storyId }, { id: ownerId, name: session.ownerName }, scene.score, updatedAt);
    return newTo;
  }
  const day = dayOf(session);
  for (const entry of await finishAttempt(tx, { user_id: ownerId, day }, scene.score)) {
    await submitScore(
      tx,
      { place: entry.place, board: dailyKey(day) },
      { id: ownerId, name: entry.name },
      scene.score,
      updatedAt,
    );
  }
  return newTo;
}
