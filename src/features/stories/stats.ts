import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../../catalog/index.js';
import type { Scene } from '../../engine/game.js';
import { KINDS, type KindName } from '../../games/index.js';
import type { Services } from '../../sessions/contracts.js';
import { countEndings, listUnfinished, readSaves } from './queries.js';

// Each save has to be parsed, and may be a megabyte long.
const MOST_SAVES = 1000;
const BATCH = 20;

export interface Count {
  name: string;
  games: number;
}

/** How one story is played in one server. Both lists have the commonest first. */
export interface Stats {
  finished: number;
  unfinished: number;
  /** Those that nobody has reached too. */
  endings: Count[];
  /** Of the latest unfinished games. A scene without a name has an empty one. */
  stops: Count[];
}

export async function readStats({ db, catalog }: Services, place: string, story: Entry): Promise<Stats> {
  const played = { place, scope: catalog.scopeOf(place, story.id), story_id: story.id };
  const reached = await countEndings(db, played);
  const endings = new Map<string, Count>(reached.map(({ id, name, games }) => [id, { name, games }]));
  for (const { id, name } of story.endings) endings.set(id, { name, games: endings.get(id)?.games ?? 0 });

  const { ids, unfinished } = await listUnfinished(db, played, MOST_SAVES);
  const stops = new Map<string, number>();
  for (let at = 0; at < ids.length; at += BATCH) {
    for (const { kind, state, scene } of await readSaves(db, ids.slice(at, at + BATCH))) {
      const name = KINDS[kind as KindName].nameScene?.(JSON.parse(state), JSON.parse(scene) as Scene) ?? '';
      stops.set(name, (stops.get(name) ?? 0) + 1);
    }
    await nextTurn();
  }

  return {
    finished: total(reached),
    unfinished,
    endings: commonestFirst([...endings.values()]),
    stops: commonestFirst([...stops].map(([name, games]) => ({ name, games }))),
  };
}

export function total(counts: Count[]): number {
  return counts.reduce((sum, { games }) => sum + games, 0);
}

function commonestFirst(counts: Count[]): Count[] {
  return counts.toSorted((a, b) => b.games - a.games || a.name.localeCompare(b.name));
}
