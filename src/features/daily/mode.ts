import { editionFor } from '../../catalog/index.js';
import type { Edition } from '../../games/index.js';
import { MANOR_ID, manorRecord, teaseHouse } from '../../games/manor/index.js';
import type { Context, Mode, Services } from '../../sessions/contracts.js';
import { followLanguage } from '../../sessions/language.js';
import { newSession } from '../../sessions/new-session.js';
import { announceName } from '../../sessions/start.js';
import { saveEdition } from '../../storage/editions.js';
import { keyedHash } from '../../storage/memos.js';
import { findRow, insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import { DM, findSession, insertSession, type Session } from '../../storage/sessions.js';
import { rankPlayer } from '../scores/index.js';
import { oneAttempt } from '../solo/index.js';
import { closingOf, dailyBoard } from './days.js';
import { enterAttempt, finishAttempt } from './queries.js';

/** One attempt at the day's Manor. It belongs to no place, and ranks in each server where its player enters it. */
export const dailyMode: Mode = {
  ...oneAttempt,
  async onMove(tx, services, session) {
    const { ownerId, occasion: day, scene } = session;
    if (!scene.ending) return;
    const { chart } = manorRecord(scene);
    const room = chart?.rooms[chart.route.at(-1) ?? -1];
    const end = { score: scene.score ?? 0, outcome: scene.ending.outcome ?? 'neither', last_room: room?.name ?? null };
    for (const { place, name } of await finishAttempt(tx, { user_id: ownerId, day }, end))
      await rankPlayer(tx, services, { place, board: dailyBoard(day) }, session, name);
  },
  title: ({ occasion: day }, say) => say('daily-title', { day }),
  secretUntil: ({ occasion: day }) => closingOf(day),
  allows: { ranking: true },
};

/** `spent`: they have had their attempt, and its game is no longer saved. */
type Daily = Session | 'spent';

/** The day's attempt, started if need be. Either way it now ranks in this place, unless the Manor is hidden here. */
export async function openDaily(services: Services, context: Context, day: string): Promise<Daily | 'hidden'> {
  const { place, member } = context;
  const isHidden = services.servers.isHidden(place, MANOR_ID);
  const found =
    (await findDaily(services, member.id, day)) ?? (isHidden ? 'hidden' : await startDaily(services, context, day));
  if (found === 'spent' || found === 'hidden') return found;
  const session = await followLanguage(services, found, context);
  if (place === DM || isHidden) return session;

  await services.db.transaction().execute(async (tx) => {
    const isUnranked = await enterAttempt(tx, day, place, member);
    await announceName({ ...services, db: tx }, place, member);
    // Read again, since another process may have just finished it.
    const finished = isUnranked && (await findSession(tx, session.id));
    if (finished) await rankPlayer(tx, services, { place, board: dailyBoard(day) }, finished, member.name);
  });
  return session;
}

export async function findDaily({ db }: Services, userId: string, day: string): Promise<Daily | undefined> {
  const attempt = await findRow(db, 'dailies', { user_id: userId, day });
  return attempt && ((await findSession(db, attempt.session_id)) ?? 'spent');
}

/** Stands for an attempt whose player has deleted their data. */
export function markerFor(db: Database, userId: string, day: string): Promise<string> {
  return keyedHash(db, `attempt ${day} ${userId}`);
}

/** What may be told of a day's house. It pins the day, so that an upgrade cannot make it untrue. */
export async function teaseDaily(services: Services, day: string): Promise<string> {
  return teaseHouse(String((await pinEdition(services, day)).content));
}

async function seedOf({ db }: Services, day: string): Promise<string> {
  return (await keyedHash(db, `seed ${day}`)).slice(0, 16);
}

async function startDaily(services: Services, { member, language }: Context, day: string): Promise<Daily> {
  const marker = await markerFor(services.db, member.id, day);
  if (await findRow(services.db, 'spent_attempts', { marker })) return 'spent';
  const options = {
    storyId: MANOR_ID,
    mode: 'daily',
    occasion: day,
    seed: await seedOf(services, day),
    isPrivate: true,
  };
  const made = await newSession(services, { place: '', member, language }, options, await pinEdition(services, day));
  if (made.is !== 'made') throw new Error(`The daily Manor did not start: ${made.is}`);

  const { session } = made;
  const isFirst = await services.db.transaction().execute(async (tx) => {
    // Past midnight, a sweep may have dropped it with the pin.
    await saveEdition(tx, made.edition);
    const attempt = { user_id: member.id, day, session_id: session.id, score: null, outcome: null, last_room: null };
    return (await insertIfNew(tx, 'dailies', attempt)) && insertSession(tx, session);
  });
  return isFirst ? session : ((await findDaily(services, member.id, day)) ?? 'spent');
}

/** The first edition played on a day is everyone's, even if an upgrade makes another from the same seed. */
async function pinEdition(services: Services, day: string): Promise<Edition> {
  const { db, catalog } = services;
  const pinned = await findRow(db, 'daily_editions', { day });
  if (pinned) return catalog.edition(pinned.edition_hash);

  const entry = await catalog.find('', MANOR_ID);
  if (!entry) throw new Error('The daily Manor is not in the catalog.');
  const edition = editionFor(entry.edition, await seedOf(services, day), { isShared: true });
  await db.transaction().execute(async (tx) => {
    await saveEdition(tx, edition);
    await insertIfNew(tx, 'daily_editions', { day, edition_hash: edition.hash });
  });
  // Another process may have pinned it first.
  return pinEdition(services, day);
}
