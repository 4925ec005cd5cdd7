import type { Ending } from '../engine/game.js';
import { sayIn } from '../locales/index.js';
import { saveFinds } from '../storage/finds.js';
import { readRank } from '../storage/rankings.js';
import { insertResult } from '../storage/results.js';
import type { Database } from '../storage/schema.js';
import { DM, type Session } from '../storage/sessions.js';
import { modeOf } from './modes/index.js';
import type { Services } from './services.js';

export type Unranked = 'mode' | 'no-score' | 'seed' | 'undo';

/** Where a finished game's player stands in one place, or why they have no rank there. */
export type Standing =
  | { rank: number; players: number; best: number }
  | { told: string }
  | Unranked
  | 'removed'
  | 'elsewhere';

export async function standingOf(
  { db, catalog }: Services,
  place: string,
  session: Session,
): Promise<Standing | undefined> {
  const told = await modeOf(session).tellStanding?.(db, session, sayIn(session.language));
  if (told) return { told };
  const unranked = whyUnranked(session);
  const board = modeOf(session).ranking?.boardOf(session);
  // A game made only of its first scene has no last move to record.
  if (unranked || !board || session.depth === 0) return unranked;
  if (place === DM) return session.place === DM ? undefined : 'elsewhere';
  if (!(await catalog.find(place, session.storyId))) return 'removed';
  const { own, players } = await (modeOf(session).ranking?.readRank?.(db, { place, board }, session) ??
    readRank(db, { place, board }, session.ownerId));
  return own ? { rank: own.rank, players, best: own.score } : undefined;
}

function whyUnranked(session: Session): Unranked | undefined {
  if (!modeOf(session).ranking) return 'mode';
  if (session.scene.score === undefined) return 'no-score';
  return session.seedChosen ? 'seed' : session.undone ? 'undo' : undefined;
}

/** Runs in the transaction of the last move, so it happens once. Gives how many players the ending is new to. */
export async function recordResult(tx: Database, session: Session, ending: Ending): Promise<number> {
  const mode = modeOf(session);
  const { score, season, found = [] } = session.scene;
  const isRanked = !whyUnranked(session);
  let newTo = 0;
  for (const userId of mode.playersOf(session)) {
    const isNew = await insertResult(tx, {
      session_id: session.id,
      user_id: userId,
      place: session.place,
      scope: session.scope,
      story_id: session.storyId,
      title: mode.storyTitle ?? session.title,
      ending_id: ending.id,
      ending_name: ending.name,
      score: score ?? null,
      ranked: isRanked ? 1 : 0,
      finished_at: session.updatedAt,
      season,
    });
    if (isNew) newTo++;
  }
  await saveFinds(tx, mode.playersOf(session), session.storyId, found);
  if (isRanked && score !== undefined) await mode.ranking?.enter(tx, session, score);
  await mode.finish?.(tx, session);
  return newTo;
}
