import type { Database, Tables } from '../../storage/schema.js';

export type Claim = Tables['daily_posts'];

/** Each server's latest claim. */
export async function listClaims(db: Database): Promise<Map<string, Claim>> {
  const rows = await db.selectFrom('daily_posts').selectAll().execute();
  return new Map(rows.map((row) => [row.guild_id, row]));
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
