import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Picture } from '../games/index.js';
import { prepared } from './prepared.js';
import { findRow, insertIfNew } from './rows.js';
import type { Database } from './schema.js';

export interface StoredEdition {
  hash: string;
  kind: string;
  trusted: boolean;
  content: string | Uint8Array;
  pictures?: Picture[];
}

// A story of 4 MB would hold the main thread for 0.1 s. A small edition is not worth holding its transaction open for.
const DEFLATE_IN_BACKGROUND_FROM = 100_000;

const selectHash = prepared((db, { hash }: { hash: string }) =>
  db.selectFrom('editions').select('hash').where('hash', '=', hash),
);

/** Belongs in the transaction that first refers to the edition, or a sweep could drop it as unused in between. */
export async function saveEdition(
  db: Database,
  { hash, kind, trusted, content, pictures = [] }: StoredEdition,
): Promise<void> {
  // Asking first avoids deflating and sending the content for every new game.
  if ((await selectHash(db, { hash })).rows.length > 0) return;
  const deflate = content.length < DEFLATE_IN_BACKGROUND_FROM ? deflateRawSync : promisify(deflateRaw);
  const row = { hash, kind, trusted: trusted ? 1 : 0, is_text: typeof content === 'string' ? 1 : 0 } as const;
  await insertIfNew(db, 'editions', { ...row, content: await deflate(content) });
  for (const picture of pictures) await insertIfNew(db, 'pictures', { edition_hash: hash, ...picture });
}

export async function loadPicture(db: Database, hash: string, name: string): Promise<Uint8Array | undefined> {
  return (await findRow(db, 'pictures', { edition_hash: hash, name }))?.bytes;
}

export async function loadEdition(db: Database, hash: string): Promise<StoredEdition> {
  const row = await findRow(db, 'editions', { hash });
  if (!row) throw new Error(`No edition has the hash ${hash}.`);
  const bytes = inflateRawSync(row.content);
  return { hash, kind: row.kind, trusted: row.trusted === 1, content: row.is_text ? bytes.toString() : bytes };
}

/**
 * Looks at the next `limit` editions after the hash `after`, and deletes those that no game, challenge, upload or day
 * needs, apart from those in `keep`. Gives the hash to go on from, or undefined at the end.
 */
export async function dropUnusedEditions(
  db: Database,
  keep: string[],
  after: string,
  limit: number,
): Promise<string | undefined> {
  const later = db.selectFrom('editions').select('hash').where('hash', '>', after);
  const last = (await later.orderBy('hash').limit(limit).execute()).at(-1)?.hash;
  if (last === undefined) return undefined;

  await db
    .deleteFrom('editions')
    .where('hash', '>', after)
    .where('hash', '<=', last)
    .where('hash', 'not in', keep)
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom('sessions').select('id').whereRef('edition_hash', '=', 'editions.hash'))),
    )
    .where('hash', 'not in', db.selectFrom('challenges').select('edition_hash'))
    .where('hash', 'not in', db.selectFrom('uploads').select('edition_hash'))
    .where('hash', 'not in', db.selectFrom('daily_editions').select('edition_hash'))
    .execute();
  return last;
}
