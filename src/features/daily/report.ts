import type { Services } from '../../sessions/contracts.js';
import { readAside } from '../../storage/sqlite/aside.js';
import { bestFirst, type Scored, type Standing } from '../scores/index.js';
import { ranked } from '../scores/index.js';
import { dailyBoard, streakOn } from './days.js';

const PODIUM = 3;

/** The outcome is null for an attempt that ended under a release that kept none. */
type Finisher = Scored & { outcome: string | null; lastRoom: string | null };

/** How a day's daily went in one server. */
export interface DayReport {
  /** Everyone in the first three places, which with ties may be many. */
  podium: Standing[];
  finished: number;
  /** Absent unless every attempt's outcome is known. */
  won?: number | undefined;
  deadliest?: { room: string; deaths: number } | undefined;
  streak: number;
}

/** Undefined if nobody finished. It is read from the board, so a score that was deleted or removed counts for nothing. */
export async function reportDay({ db, servers }: Services, place: string, day: string): Promise<DayReport | undefined> {
  const onBoard = await bestFirst(db, { place, board: dailyBoard(day) })
    .innerJoin('dailies', 'dailies.user_id', 'rankings.user_id')
    .select(['outcome', 'last_room as lastRoom'])
    .where('day', '=', day)
    .execute();
  const finishers = onBoard.filter(({ userId }) => !servers.isBarred(place, userId));
  if (finishers.length === 0) return undefined;

  const playedDays = db
    .selectFrom('ranking_counts')
    .select('board')
    .distinct()
    .where('place', '=', place)
    .where('board', 'like', dailyBoard('____-__-__'))
    .where('players', '>', 0);
  const days = (await readAside(db, playedDays)).map(({ board }) => board.slice(-day.length));
  const isKnown = finishers.every(({ outcome }) => outcome !== null);
  return {
    podium: ranked(finishers).filter(({ rank }) => rank <= PODIUM),
    finished: finishers.length,
    won: isKnown ? finishers.filter(({ outcome }) => outcome === 'win').length : undefined,
    deadliest: deadliestOf(finishers),
    streak: streakOn(day, days),
  };
}

/** Of equally deadly rooms, the one that stopped the best run. */
function deadliestOf(finishers: Finisher[]): DayReport['deadliest'] {
  const byRoom = new Map<string, number>();
  for (const { outcome, lastRoom } of finishers) {
    if (outcome === 'death' && lastRoom) byRoom.set(lastRoom, (byRoom.get(lastRoom) ?? 0) + 1);
  }
  return [...byRoom].map(([room, deaths]) => ({ room, deaths })).toSorted((a, b) => b.deaths - a.deaths)[0];
}
