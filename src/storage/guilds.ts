import { setImmediate as nextTurn } from 'node:timers/promises';
import { upsertRow } from './rows.js';
import { SERVER_COLUMNS, type Database } from './schema.js';

const BATCH = 200;

export function listGuilds(db: Database): Promise<{ id: string; leftAt: number | null }[]> {
  return db.selectFrom('guilds').select(['id', 'left_at as leftAt']).execute();
}

/** `leftAt` is null while the bot is in the server. */
export async function saveGuild(db: Database, id: string, leftAt: number | null): Promise<void> {
  await upsertRow(db, 'guilds', { id }, { left_at: leftAt });
}

/** Players keep the endings that they found in shared stories, with no trace of where. */
export async function deleteGuild(db: Database, id: string): Promise<void> {
  // In batches, to stay within PostgreSQL's time limit for a statement.
  const some = db.selectFrom('sessions').select('id').where('place', '=', id).limit(BATCH);
  while ((await db.deleteFrom('sessions').where('id', 'in', some).executeTakeFirst()).numDeletedRows > 0n)
    await nextTurn();

  await db.transaction().execute(async (tx) => {
    for (const table of Object.keys(SERVER_COLUMNS) as (keyof typeof SERVER_COLUMNS)[])
      await tx.deleteFrom(table).where(SERVER_COLUMNS[table], '=', id).execute();
    await tx.deleteFrom('results').where('scope', '=', id).execute();
    await tx.updateTable('results').set({ place: '' }).where('place', '=', id).execute();
    await tx.deleteFrom('guilds').where('id', '=', id).execute();
  });
}
