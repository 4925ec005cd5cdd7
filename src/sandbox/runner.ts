import type { Edition } from '../games/index.js';
import { mayBeOverrun, startChild, Stopped, type Child } from './child.js';
import type { Call, Played } from './games.js';
import { loadCostOf } from './budget.js';

export interface RunnerLimits {
  /** Half is for loaded stories and half for a turn. A story too large for its half gets a larger heap. */
  heapMb: number;
  /** The CPU time that a turn may use. */
  turnMs: number;
}

/** A child process and the stories loaded in it. The child starts when it is needed, and again after it dies. */
export interface Runner {
  /** One turn at a time. */
  play(edition: Edition, call: Call): Promise<Played>;
  holds(hash: string): boolean;
  /** The memory left for more stories, before any must be unloaded. */
  roomMb(): number;
  isStarted(): boolean;
  close(): Promise<void>;
}

export function createRunner({ heapMb, turnMs }: RunnerLimits): Runner {
  let current: { child: Child; heapMb: number } | undefined;
  let closed = false;
  // Megabytes by hash. A Map remembers the order of insertion, so its first key is the least recently used.
  const loaded = new Map<string, number>();

  const isStarted = (): boolean => current?.child.isAlive() ?? false;
  const roomMb = (): number => (isStarted() ? [...loaded.values()] : []).reduce((room, mb) => room - mb, heapMb / 2);

  function childFor(storyMb: number): Child {
    if (closed) throw new Stopped('closed');
    const needed = Math.ceil(Math.max(heapMb, storyMb + heapMb / 2));
    if (!current || !isStarted() || current.heapMb < needed) {
      void current?.child.kill();
      loaded.clear();
      current = { child: startChild(needed), heapMb: needed };
    }
    return current.child;
  }

  async function play(edition: Edition, call: Call): Promise<Played> {
    const { hash, kind, content } = edition;
    const cost = loadCostOf(edition);
    const child = childFor(cost.mb);
    const isLoaded = loaded.delete(hash);
    for (const oldest of isLoaded ? [] : loaded.keys()) {
      if (roomMb() >= cost.mb) break;
      loaded.delete(oldest);
    }

    const load = isLoaded ? undefined : { kind, content, keep: [...loaded.keys()] };
    const hasNeighbours = loaded.size > 0;
    loaded.set(hash, cost.mb);
    let played: Played | undefined;
    try {
      played = await child.ask('play', { hash, load, call }, turnMs + (load ? cost.ms : 0));
      return played;
    } catch (error) {
      // Other stories may have filled the heap, which also slows a turn. So the turn is retried alone in a new child.
      if (!mayBeOverrun(error) || !hasNeighbours) throw error;
    } finally {
      // A failed turn discards the story's engine, so the next one needs the time to load it.
      if (!played?.ok) loaded.delete(hash);
    }
    return play(edition, call);
  }

  return {
    play,
    holds: (hash) => isStarted() && loaded.has(hash),
    roomMb,
    isStarted,
    async close() {
      closed = true;
      await current?.child.kill();
    },
  };
}
