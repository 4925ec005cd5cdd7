import type { Ending, GameInfo } from '../engine/game.js';
import { saveEdition, type StoredEdition } from './editions.js';
import { setAsideFormerStory } from './former-story.js';
import { lockUntilCommit } from './lock.js';
import { upsertRow } from './rows.js';
import type { Database } from './schema.js';

export const UPLOADS_PER_SERVER = 50;
/** Of compiled stories and their shrunk pictures. */
export const MIB_PER_SERVER = 100;

export interface Upload extends GameInfo {
  id: string;
  editionHash: string;
  /** Its file's name, simplified. A file with the same one replaces it. */
  sourceName?: string | undefined;
}

export async function listUploads(db: Database, guildId: string): Promise<Upload[]> {
  const rows = await db
    .selectFrom('uploads')
    .select(['story_id as id', 'title', 'description', 'language', 'endings', 'edition_hash as editionHash'])
    .select('source_name as sourceName')
    .where('guild_id', '=', guildId)
    .orderBy('story_id')
    .execute();
  return rows.map((row) => ({
    ...row,
    language: row.language ?? undefined,
    sourceName: row.sourceName ?? undefined,
    endings: JSON.parse(row.endings) as Ending[],
  }));
}

export function saveUpload(
  db: Database,
  guildId: string,
  { id, title, description, language, endings, sourceName }: Omit<Upload, 'editionHash'>,
  edition: StoredEdition,
): Promise<'added' | 'replaced' | 'full' | 'no-room'> {
  return db.transaction().execute(async (tx) => {
    await lockUntilCommit(tx, `uploads ${guildId}`);
    const present = await tx
      .selectFrom('uploads')
      .select(['story_id', 'size'])
      .where('guild_id', '=', guildId)
      .execute();
    const others = present.filter(({ story_id }) => story_id !== id);
    const isNew = others.length === present.length;
    if (isNew && present.length >= UPLOADS_PER_SERVER) return 'full';
    const size = (edition.pictures ?? []).reduce(
      (sum, { bytes }) => sum + bytes.length,
      Buffer.byteLength(edition.content),
    );

    if (others.reduce((sum, other) => sum + other.size, size) > MIB_PER_SERVER * 2 ** 20) return 'no-room';

    if (isNew) await setAsideFormerStory(tx, guildId, id);
    await saveEdition(tx, edition);
    const details = {
      title,
      description,
      language: language ?? null,
      endings: JSON.stringify(endings),
      edition_hash: edition.hash,
      source_name: sourceName ?? null,
      size,
    };
    await upsertRow(tx, 'uploads', { guild_id: guildId, story_id: id }, details);
    return isNew ? 'added' : 'replaced';
  });
}

export async function removeUpload(db: Database, guildId: string, id: string): Promise<void> {
  await db.deleteFrom('uploads').where('guild_id', '=', guildId).where('story_id', '=', id).execute();
}
