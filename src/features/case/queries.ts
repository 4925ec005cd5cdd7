import { setImmediate as nextTurn } from 'node:timers/promises';
import { inOrder } from '../../queue.js';
import type { Person, Services } from '../../sessions/contracts.js';
import { keyedHash } from '../../storage/memos.js';
import { findRow, insertIfNew, updateRows } from '../../storage/rows.js';
import type { Database, Tables } from '../../storage/schema.js';
import { todayIn, weekOf } from '../calendar/index.js';
import { renameIn, SHELF, type Named } from '../scores/index.js';
import { CLUES, searchMystery, type Mystery } from './mystery/generate.js';
import { keyOf } from './mystery/solve.js';

export interface Week {
  place: string;
  week: string;
}

export type Find = Tables['case_clues'];

const RENAMES = [renameIn('case_clues'), renameIn('accusations')];

export function thisWeek(services: Services, place: string): Week {
  return { place, week: weekOf(todayIn(services, place)) };
}

/** It is made when it is first read, and stored, so that an upgrade cannot change it. */
export function mysteryOf(db: Database, key: Week): Promise<Mystery> {
  return inOrder(`case ${key.place}`, async () => {
    for (let row; ;) {
      if ((row = await findRow(db, 'cases', key))) return JSON.parse(row.mystery) as Mystery;
      for (const mystery of searchMystery(await keyedHash(db, `case ${key.place} ${key.week}`))) {
        await nextTurn();
        if (!mystery) continue;
        await insertIfNew(db, 'cases', {
          ...key,
          mystery: JSON.stringify(mystery),
          answer: keyOf(mystery.answer),
          is_told: 0,
        });
        break;
      }
    }
  });
}

/** The nth find uncovered the nth clue. */
export function listFinds(db: Database, key: Week): Promise<Find[]> {
  return db
    .selectFrom('case_clues')
    .selectAll()
    .where((eb) => eb.and(key))
    .orderBy('found_at')
    .orderBy('day')
    .orderBy('slot')
    .limit(CLUES)
    .execute();
}

/** Once an answer is told it takes no accusation, even if a change of time zone brings its week back. */
export async function markTold(db: Database, key: Week): Promise<void> {
  await updateRows(db, 'cases', key, { is_told: 1 });
}

/** Those who accused, the earliest first. */
export function listAccusations(db: Database, key: Week): Promise<Tables['accusations'][]> {
  return db
    .selectFrom('accusations')
    .selectAll()
    .where((eb) => eb.and(key))
    .where('guess', '!=', '')
    .orderBy('clues')
    .orderBy('accused_at')
    .execute();
}

/**
 * Of these users, those who are known to have left the server, and the rest, to ask Discord about. One who is found to
 * have left loses their name here, since they may be on no board, and gets it back when they next play.
 */
export async function findWhoLeft(
  db: Database,
  place: string,
  named: { user_id: string; name: string }[],
): Promise<{ left: string[]; others: Named }> {
  const ids = named.map(({ user_id }) => user_id);
  const rows = await db
    .selectFrom('rankings')
    .select(['user_id', 'board', 'story_id'])
    .where('place', '=', place)
    .where('user_id', 'in', ids)
    .execute();
  const gone = [...rows.filter(({ board }) => board.startsWith(SHELF)), ...named.filter(({ name }) => name === '')];
  const left = gone.map(({ user_id }) => user_id);
  const onLeft = (id: string): Promise<void> => renameInCases(db, place, { id, name: '' });
  return { left, others: { userIds: ids.filter((id) => !left.includes(id)), onLeft } };
}

export async function renameInCases(db: Database, place: string, member: Person): Promise<void> {
  for (const rename of RENAMES) await rename(db, place, member);
}

/** In every server, of the weeks that are over there. */
export async function countSolved(services: Services, userId: string): Promise<number> {
  const rows = await services.db
    .selectFrom('accusations')
    .innerJoin('cases', (join) =>
      join.onRef('cases.place', '=', 'accusations.place').onRef('cases.week', '=', 'accusations.week'),
    )
    .select(['cases.place', 'cases.week', 'is_told', 'guess', 'answer'])
    .where('user_id', '=', userId)
    .execute();
  const over = rows.filter(({ place, week, is_told }) => is_told || week < thisWeek(services, place).week);
  for (const { place, week, is_told } of over) if (!is_told) await markTold(services.db, { place, week });
  return over.filter(({ guess, answer }) => guess === answer).length;
}

/** Takes a member's name and accusations out of a server's cases. Their clues stay, and they get no second accusation. */
export async function removeFromCases(db: Database, place: string, userId: string): Promise<number> {
  const own = { place, user_id: userId };
  const clues = await db
    .updateTable('case_clues')
    .set({ user_id: '', name: '' })
    .where((eb) => eb.and(own))
    .executeTakeFirst();
  const accusations = await db
    .updateTable('accusations')
    .set({ guess: '' })
    .where((eb) => eb.and(own))
    .where('guess', '!=', '')
    .executeTakeFirst();
  return Number(clues.numUpdatedRows + accusations.numUpdatedRows);
}

/** Stands for the accusation of someone who has deleted their data. */
export function markerFor(db: Database, { place, week }: Week, userId: string): Promise<string> {
  return keyedHash(db, `accusation ${place} ${week} ${userId}`);
}
