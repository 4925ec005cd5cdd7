import { createHmac } from 'node:crypto';
import { enterAttempt, findAttempt, insertAttempt, isSpent, markSpent } from '../storage/dailies.js';
import { saveEdition } from '../storage/editions.js';
import { readSecret } from '../storage/memos.js';
import type { Person } from '../storage/parties.js';
import { deleteUser } from '../storage/personal.js';
import { submitScore } from '../storage/rankings.js';
import { DM, findSession, insertSession, type Session } from '../storage/sessions.js';
import { dailyKey, dayAt } from './days.js';
import type { Services } from './services.js';
import { newSession } from './start.js';

/** `spent`: they had their attempt today, and its game is no longer saved. */
export type Daily = Session | 'spent';

/** Today's attempt, started if need be. Either way it now ranks in `place`. */
export async function openDaily(services: Services, player: Person, place: string): Promise<Daily> {
  const day = dayAt(services.now());
  const daily = (await findDaily(services, player.id, day)) ?? (await startDaily(services, player, day));
  if (daily === 'spent' || place === DM) return daily;

  await services.db.transaction().execute(async (tx) => {
    const score = await enterAttempt(tx, day, place, player);
    if (score !== undefined) await submitScore(tx, { place, board: dailyKey(day) }, player, score, daily.updatedAt);
  });
  return daily;
}

export async function findDaily({ db }: Services, userId: string, day: string): Promise<Daily | undefined> {
  const attempt = await findAttempt(db, { user_id: userId, day });
  return attempt && ((await findSession(db, attempt.sessionId)) ?? 'spent');
}

async function startDaily(services: Services, player: Person, day: string): Promise<Daily> {
  if (await isSpent(services.db, await markerFor(services, player.id, day))) return 'spent';
  const seed = (await keyedHash(services, `seed ${day}`)).slice(0, 16);
  const slot = { ownerId: player.id, place: dailyKey(day), storyId: 'manor', mode: 'daily' } as const;
  const made = await newSession(services, slot, { seed, isPrivate: true, name: player.name });
  if ('kind' in made) throw new Error(`The daily Manor did not start: ${made.kind}`);

  const session = { ...made.session, title: `Daily Manor, ${day}`, seedChosen: false };
  const isFirst = await services.db.transaction().execute(async (tx) => {
    await saveEdition(tx, made.edition);
    return (await insertAttempt(tx, { user_id: player.id, day }, session.id)) && insertSession(tx, session);
  });
  return isFirst ? session : ((await findDaily(services, player.id, day)) ?? 'spent');
}

/** Deletes all of a user's data. True if they had played today, so that a marker stays until midnight. */
export async function forgetUser(services: Services, userId: string): Promise<boolean> {
  const day = dayAt(services.now());
  const marker = await markerFor(services, userId, day);
  return services.db.transaction().execute(async (tx) => {
    if (await findAttempt(tx, { user_id: userId, day })) await markSpent(tx, marker, day);
    await deleteUser(tx, userId, services.now());
    return isSpent(tx, marker);
  });
}

function markerFor(services: Services, userId: string, day: string): Promise<string> {
  return keyedHash(services, `attempt ${day} ${userId}`);
}

async function keyedHash({ db }: Services, text: string): Promise<string> {
  return createHmac('sha256', await readSecret(db))
    .update(text)
    .digest('hex');
}
