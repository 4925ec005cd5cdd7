import type { Database } from './schema.js';
import type { Session } from './sessions.js';

/** Saves a session's new language with its scene in that language, unless its turn has moved on. */
export async function saveTranslation(db: Database, { id, turn, language, scene }: Session): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ language, scene: JSON.stringify(scene) })
    .where((eb) => eb.and({ id, turn }))
    .execute();
}
