import type { Catalog, Entry } from '../../catalog/index.js';
import type { Say } from '../../locales/index.js';
import { RALLY } from '../../sessions/modes/rally.js';

/** `alias` is the English title of one whose title was translated. */
export type Listed = Entry & { alias?: string };

/** What a place has, named as its cards name it: a story as written, a raid and a rally in the reader's language. */
export async function listStories(catalog: Catalog, place: string, say: Say): Promise<Listed[]> {
  return (await catalog.list(place)).map((entry) => {
    if (entry.mode === RALLY) return { ...entry, alias: entry.title, title: say('rally-title') };
    if (entry.mode !== 'team') return entry;
    const endings = entry.endings.map((ending) => ({ ...ending, name: say(`raid-ending-${ending.id}`) }));
    return { ...entry, alias: entry.title, title: say('team-title'), endings };
  });
}
