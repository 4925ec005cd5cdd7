import { insertIfNew } from './rows.js';
import type { Database } from './schema.js';
import type { Session } from './sessions.js';

/** Remembers a chosen seed, because Restart or leaving a party takes it out of the player's games. */
export async function savePlayedSeed(db: Database, userId: string, storyId: string, seed: string): Promise<void> {
  await insertIfNew(db, 'played_seeds', { user_id: userId, story_id: storyId, seed });
}

/** Whether the owner of this game has played its seed in any other, in any place. */
export async function hasPlayedSeed(db: Database, { id, ownerId, storyId, seed }: Session): Promise<boolean> {
  const found = await db
    .selectFrom('played_seeds')
    .select('seed')
    .where((eb) => eb.and({ user_id: ownerId, story_id: storyId, seed }))
    .unionAll(
      db
        .selectFrom('sessions')
        .select('seed')
        .where((eb) => eb.and({ owner_id: ownerId, story_id: storyId, seed }))
        .where('id', '!=', id),
    )
    .executeTakeFirst();
  return found !== undefined;
}
