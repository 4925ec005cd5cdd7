import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { GameInfo, Setup } from '../engine/game.js';
import { KINDS, type Edition, type Picture } from '../games/index.js';
import { loadEdition } from '../storage/editions.js';
import type { Database } from '../storage/schema.js';
import { listUploads } from '../storage/uploads.js';

// Room for several of the largest stories: one that is not cached is read from the database on every move.
const CACHED_LENGTH = 32_000_000;

/** A game that can be started. */
export interface Entry extends GameInfo {
  id: string;
}

export interface LoadedEntry extends Entry {
  edition: Edition;
}

/** The games that each place offers, and the editions that running games are pinned to. */
export interface Catalog {
  /** The games that every place has. */
  entries: LoadedEntry[];
  /** The shared games, and the place's own uploads. */
  list(place: string): Promise<Entry[]>;
  find(place: string, storyId: string): Promise<LoadedEntry | undefined>;
  /** Empty for a story that every place has; otherwise the place, since its ids are its own. */
  scopeOf(place: string, storyId: string): string;
  edition(hash: string): Promise<Edition>;
}

export function createCatalog(db: Database, entries: LoadedEntry[]): Catalog {
  const editions = new LRUCache<string, Edition>({
    maxSize: CACHED_LENGTH,
    sizeCalculation: (edition) => edition.content.length + 1,
  });
  const shared = (storyId: string): LoadedEntry | undefined => catalog.entries.find(({ id }) => id === storyId);

  const catalog: Catalog = {
    entries,
    list: async (place) => [...catalog.entries, ...(await listUploads(db, place)).filter(({ id }) => !shared(id))],
    async find(place, storyId) {
      const upload = shared(storyId) ? undefined : (await listUploads(db, place)).find(({ id }) => id === storyId);
      return upload ? { ...upload, edition: await catalog.edition(upload.editionHash) } : shared(storyId);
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
  return catalog;
}

export function createEdition(
  kind: Edition['kind'],
  trusted: boolean,
  content: Edition['content'],
  pictures: Picture[] = [],
): Edition {
  const hash = createHash('sha256').update(`${kind}\n${trusted}\n`).update(content);
  for (const { name, bytes } of pictures) hash.update(`\0${name}\0${bytes.length}\0`).update(bytes);
  return { hash: hash.digest('hex'), kind, trusted, content, ...(pictures.length > 0 && { pictures }) };
}

/** What a new game is pinned to: the edition itself, unless its kind makes one from each seed. */
export function editionFor(edition: Edition, seed: string, setup?: Setup): Edition {
  const { builtIn } = KINDS[edition.kind];
  return builtIn ? createEdition(edition.kind, true, builtIn.textFor(seed, setup)) : edition;
}
