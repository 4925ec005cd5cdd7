import type { Ending } from '../engine/game.js';
import { forgetOldCards } from '../storage/cards.js';
import { forgetReplies } from '../storage/claims.js';
import { saveFinds } from '../storage/finds.js';
import { forgetHistory } from '../storage/history.js';
import { insertResult } from '../storage/results.js';
import type { Database } from '../storage/schema.js';
import { saveFinished, type Session } from '../storage/sessions.js';
import type { Services } from './contracts.js';
import { modeOf } from './modes.js';

/** Why a game's score goes on no leaderboard, if its mode has one. */
export function whyUnranked({ scene, seedChosen, undone }: Session): 'no-score' | 'seed' | 'undo' | undefined {
  if (scene.score === undefined) return 'no-score';
  return seedChosen ? 'seed' : undone ? 'undo' : undefined;
}

/**
 * Records a game's ending for its players, and keeps only what its last card needs. It runs in the transaction of the
 * last move, so it happens once. Gives how many players the ending is new to.
 */
export async function finish(tx: Database, services: Services, session: Session, ending: Ending): Promise<number> {
  const mode = modeOf(services, session);
  const players = await mode.players(tx, session);
  let newTo = 0;
  for (const userId of players) {
    const isNew = await insertResult(tx, {
      session_id: session.id,
      user_id: userId,
      place: session.place,
      scope: session.scope,
      story_id: session.storyId,
      title: session.title,
      ending_id: ending.id,
      ending_name: ending.name,
      score: session.scene.score ?? null,
      ranked: mode.allows.ranking && !whyUnranked(session) ? 1 : 0,
      finished_at: session.updatedAt,
      season: session.scene.season,
    });
    if (isNew) newTo++;
  }
  const { found = [], ...kept } = ending;
  await saveFinds(tx, players, session.storyId, found);
  await forgetHistory(tx, session.id);
  await forgetOldCards(tx, session.id);
  await forgetReplies(tx, session.id);
  await saveFinished(tx, { ...session, newTo, scene: { ...session.scene, ending: kept } });
  return newTo;
}
