import { LRUCache } from 'lru-cache';
import { loadEdition } from '../storage/editions.js';
import type { Database } from '../storage/schema.js';
import type { Edition, Title } from './runner.js';

const CACHED_CHARACTERS = 8_000_000;

/** The games that can be started, and the editions that running games are pinned to. */
export interface Shelf {
  titles: Title[];
  edition(hash: string): Promise<Edition>;
}

export function createShelf(db: Database, titles: Title[]): Shelf {
  const editions = new LRUCache<string, Edition>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (edition) => edition.text.length + 1,
  });
  return {
    titles,
    async edition(hash) {
      const cached = editions.get(hash);
      if (cached) return cached;
      const edition = (await loadEdition(db, hash)) as Edition;
      editions.set(hash, edition);
      return edition;
    },
  };
}
