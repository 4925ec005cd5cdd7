// The Manor's content is now unlocked by deeds. Players keep the rooms and relics that they have met, and their endings count.
import { sql } from 'kysely';
import type { Database } from '../schema.js';

export async function keepFinds(tx: Database): Promise<void> {
  const finds = await sql<{
    user_id: string;
    ids: string;
  }>`select user_id, ids from finds where story_id = 'manor'`.execute(tx);
  const endings = await sql<{ user_id: string; ending_id: string }>`
    select distinct user_id, ending_id from results where story_id = 'manor' and scope = ''`.execute(tx);
  const byUser = new Map(
    finds.rows.map(({ user_id, ids }) => [
      user_id,
      ids.split('\n').flatMap((id) => (/^(?:room|relic):/.test(id) ? [id, `kept:${id}`] : id)),
    ]),
  );
  for (const { user_id, ending_id } of endings.rows)
    byUser.set(user_id, [...(byUser.get(user_id) ?? []), `ending:${ending_id}`]);
  for (const [userId, ids] of byUser)
    await sql`insert into finds (user_id, story_id, ids) values (${userId}, 'manor', ${ids.sort().join('\n')})
      on conflict (user_id, story_id) do update set ids = excluded.ids`.execute(tx);
}
