import type { Database } from './schema.js';

export interface StoredEdition {
  hash: string;
  kind: string;
  trusted: boolean;
  text: string;
}

export async function saveEdition(db: Database, { hash, kind, trusted, text }: StoredEdition): Promise<void> {
  // Asking first spares sending a large text with every new game.
  if (await db.selectFrom('editions').select('hash').where('hash', '=', hash).executeTakeFirst()) return;
  await db
    .insertInto('editions')
    .values({ hash, kind, trusted: trusted ? 1 : 0, text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadEdition(db: Database, hash: string): Promise<StoredEdition> {
  const row = await db.selectFrom('editions').selectAll().where('hash', '=', hash).executeTakeFirstOrThrow();
  return { ...row, trusted: row.trusted === 1 };
}

export async function dropEditionIfUnused(db: Database, hash: string): Promise<void> {
  await db
    .deleteFrom('editions')
    .where('hash', '=', hash)
    .where('hash', 'not in', db.selectFrom('sessions').select('edition_hash').where('edition_hash', '=', hash))
    .where('hash', 'not in', db.selectFrom('uploads').select('edition_hash').where('edition_hash', '=', hash))
    .execute();
}
