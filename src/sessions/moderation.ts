import { countChallengeScores, findChallenge, removeChallengeScores, type Challenge } from '../storage/challenges.js';
import { deleteScores, listBoards } from '../storage/moderation.js';
import { DAILY_STORY } from './modes/daily.js';
import { MODES } from './modes/index.js';
import type { Services } from './services.js';

/** Some of a server's scores. Without a member it is everyone's, and without a story every board's. */
export interface Scores {
  place: string;
  userId?: string | undefined;
  storyId?: string | undefined;
}

export async function countScores(services: Services, scores: Scores): Promise<number> {
  const inChallenges = await countChallengeScores(services.db, scores);
  return (await boardsOf(services, scores)).reduce((sum, board) => sum + board.scores, inChallenges);
}

/** Gives how many went, and the challenges whose posts still show one. */
export async function removeScores(
  services: Services,
  scores: Scores,
): Promise<{ removed: number; challenges: Challenge[] }> {
  const ids = await removeChallengeScores(services.db, scores);
  let removed = ids.length;
  for (const board of await boardsOf(services, scores))
    removed += await deleteScores(services.db, board, scores.userId);
  const challenges = await Promise.all([...new Set(ids)].map((id) => findChallenge(services.db, id)));
  return { removed, challenges: challenges.filter((each) => each !== undefined) };
}

/** False if they were barred already. */
export async function barMember(services: Services, place: string, userId: string): Promise<boolean> {
  const isNew = await services.servers.setBarred(place, userId, true);
  for (const mode of Object.values(MODES)) await mode.withdraw?.(services, place, userId);
  return isNew;
}

async function boardsOf({ db }: Services, { place, userId, storyId }: Scores): ReturnType<typeof listBoards> {
  const boards = await listBoards(db, place, userId);
  return boards.filter(({ board }) => storyId === undefined || storyOf(board) === storyId);
}

/** Reverses `storyBoard` and `dailyBoard`. A server may call a story of its own "daily". */
function storyOf(board: string): string {
  return /^daily\/\d+-/.test(board) ? DAILY_STORY : board.replace(/\/\d+$/, '');
}
