import type { Catalog, Entry } from '../../catalog/index.js';
import type { Say } from '../../locales/index.js';
import { modeOf } from '../../sessions/modes/index.js';

/** `alias` is the English title of one whose title was translated. */
export type Listed = Entry & { alias?: string };

/** What a place has, named as its cards name it: a story as written, a raid and a rally in the reader's language. */
export async function listStories(catalog: Catalog, place: string, say: Say): Promise<Listed[]> {
  return (await catalog.list(place)).map((entry) => {
    const translated = modeOf(entry).translate?.(entry, say);
    return translated ? { ...entry, ...translated, alias: entry.title } : entry;
  });
}
