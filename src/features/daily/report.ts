import type { Services } from '../../sessions/contracts.js';
import { readAside } from '../../storage/sqlite/aside.js';
import { bestFirst, ranked, type Scored, type Standing } from '../scores/index.js';
import { dailyBoard, lastClosedDay, streakOn } from './days.js';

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
  streak: number;
}

export interface Deadliest {
  day: string;
  room: string;
  deaths: number;
}

/** Undefined if nobody finished. */
export async function reportDay(services: Services, place: string, day: string): Promise<DayReport | undefined> {
  const { db } = services;
  const finishers = await listFinishers(services, place, day);
  if (finishers.length === 0) return undefined;

  const playedDays = db
    .selectFrom('ranking_counts')
    .select('board')
    .distinct()
    .where('place', '=', place)
    // A day still counts if those who played it have since left.
    .where('board', 'like', `%${dailyBoard('____-__-__')}`)
    .where('players', '>', 0);
  const days = (await readAside(db, playedDays)).map(({ board }) => board.slice(-day.length));
  const isKnown = finishers.every(({ outcome }) => outcome !== null);
  return {
    podium: ranked(finishers).filter(({ rank }) => rank <= PODIUM),
    finished: finishers.length,
    won: isKnown ? finishers.filter(({ outcome }) => outcome === 'win').length : undefined,
    streak: streakOn(day, days),
  };
}

/**
 * Of the latest house that has closed everywhere, since a later one's room would spoil it. Of equally deadly rooms, the
 * one that stopped the best run.
 */
export async function findDeadliest(services: Services, place: string): Promise<Deadliest | undefined> {
  const day = lastClosedDay(services.now());
  const byRoom = new Map<string, number>();
  for (const { outcome, lastRoom } of await listFinishers(services, place, day)) {
    if (outcome === 'death' && lastRoom) byRoom.set(lastRoom, (byRoom.get(lastRoom) ?? 0) + 1);
  }
  return [...byRoom].map(([room, deaths]) => ({ day, room, deaths })).toSorted((a, b) => b.deaths - a.deaths)[0];
}

/** They are read from the board, so a score that is off it counts for nothing. */
async function listFinishers({ db, servers }: Services, place: string, day: string): Promise<Finisher[]> {
  const onBoard = await bestFirst(db, { place, board: dailyBoard(day) })
    .innerJoin('dailies', 'dailies.user_id', 'rankings.user_id')
    .select(['outcome', 'last_room as lastRoom'])
    .where('day', '=', day)
    .execute();
  return onBoard.filter(({ userId }) => !servers.isBarred(place, userId));
}
