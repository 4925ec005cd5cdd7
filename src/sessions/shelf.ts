import { LRUCache } from 'lru-cache';
import type { GameInfo } from '../adventure/game.js';
import { loadEdition } from '../storage/editions.js';
import type { Database } from '../storage/schema.js';
import { listUploads } from '../storage/uploads.js';
import type { Edition, Title } from './runner.js';

const CACHED_CHARACTERS = 8_000_000;

export interface Listing extends GameInfo {
  id: string;
}

/** The games that can be started, and the editions that running games are pinned to. */
export interface Shelf {
  /** The ones that every server has. */
  titles: Title[];
  /** Those, and the place's own uploads. */
  list(place: string): Promise<Listing[]>;
  find(place: string, storyId: string): Promise<Title | undefined>;
  /** Empty for a story that every server has; otherwise the place, since its ids are its own. */
  scopeOf(place: string, storyId: string): string;
  edition(hash: string): Promise<Edition>;
}

export function createShelf(db: Database, titles: Title[]): Shelf {
  const editions = new LRUCache<string, Edition>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (edition) => edition.text.length + 1,
  });
  const shared = (storyId: string): Title | undefined => shelf.titles.find(({ id }) => id === storyId);

  const shelf: Shelf = {
    titles,
    list: async (place) => [...shelf.titles, ...(await listUploads(db, place)).filter(({ id }) => !shared(id))],
    async find(place, storyId) {
      const upload = shared(storyId) ? undefined : (await listUploads(db, place)).find(({ id }) => id === storyId);
      return upload ? { ...upload, edition: await shelf.edition(upload.editionHash) } : shared(storyId);
    },
    scopeOf: (place, storyId) => (shared(storyId) ? '' : place),
    async edition(hash) {
      const cached = editions.get(hash);
      if (cached) return cached;
      const edition = (await loadEdition(db, hash)) as Edition;
      editions.set(hash, edition);
      return edition;
    },
  };
  return shelf;
}
