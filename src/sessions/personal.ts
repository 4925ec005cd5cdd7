import { findAttempt, isSpent, markSpent } from '../storage/dailies.js';
import { lockForDeletion } from '../storage/lock.js';
import { deleteUser, readUser } from '../storage/personal.js';
import { eraseDeleted } from '../storage/sqlite/space.js';
import { dayAt } from './days.js';
import { markerFor } from './modes/daily.js';
import { modeOf } from './modes/index.js';
import type { Services } from './services.js';

/** Everything stored about a user, except a seed and state that would spoil a game for others. */
export function exportUser({ db }: Services, userId: string): Promise<Record<string, unknown>> {
  return readUser(db, userId, (game) => modeOf(game).isSecret ?? false);
}

/** Deletes and erases all of a user's data. True if they had played today, so that a marker stays until midnight. */
export async function forgetUser(services: Services, userId: string): Promise<boolean> {
  const day = dayAt(services.now());
  const marker = await markerFor(services, userId, day);
  const hasMarker = await services.db.transaction().execute(async (tx) => {
    await lockForDeletion(tx);
    if (await findAttempt(tx, { user_id: userId, day })) await markSpent(tx, marker, day);
    await deleteUser(tx, userId, services.now());
    return isSpent(tx, marker);
  });
  await eraseDeleted(services.db);
  return hasMarker;
}
