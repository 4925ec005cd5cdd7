import { readRank } from '../storage/rankings.js';
import type { Database } from '../storage/schema.js';

/** A story's leaderboard in one season. Its id cannot hold a slash. */
export function storyBoard(storyId: string, season = 1): string {
  return season === 1 ? storyId : `${storyId}/${season}`;
}

/** The latest season before this one that has scores in this place. */
export async function findEarlierSeason(
  db: Database,
  place: string,
  storyId: string,
  season: number,
): Promise<number | undefined> {
  for (let earlier = season - 1; earlier >= 1; earlier--) {
    const { players } = await readRank(db, { place, board: storyBoard(storyId, earlier) }, '');
    if (players > 0) return earlier;
  }
  return undefined;
}
