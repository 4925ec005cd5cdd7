import type { Database } from '../../storage/schema.js';

/** The servers whose post for that day is sent, being sent, skipped or given up. */
export async function listSettledPosts(db: Database, day: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('daily_posts')
    .select('guild_id')
    .where('day', '>=', day)
    .where('retry_at', 'is', null)
    .execute();
  return new Set(rows.map(({ guild_id }) => guild_id));
}

/** Gives which try this is, to the one caller that may make it, in whichever process. */
export async function claimPost(db: Database, guildId: string, day: string, now: number): Promise<number | undefined> {
  const first = { day, tries: 1, retry_at: null };
  const claimed =
    (await db
      .insertInto('daily_posts')
      .values({ guild_id: guildId, ...first })
      .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(first).where('daily_posts.day', '<', day))
      .returning('tries')
      .executeTakeFirst()) ??
    (await db
      .updateTable('daily_posts')
      .set((eb) => ({ tries: eb('tries', '+', 1), retry_at: null }))
      .where((eb) => eb.and({ guild_id: guildId, day }))
      .where('retry_at', '<=', now)
      .returning('tries')
      .executeTakeFirst());
  return claimed?.tries;
}
