import { LRUCache } from 'lru-cache';
import type { Answer, Game, Input, Query } from '../engine/game.js';
import { KINDS, type Edition } from '../games/index.js';
import { sayIn } from '../locales/index.js';
import { mayBeOverrun, Stopped } from './child.js';
import { playOn, type Call, type Played } from './games.js';
import { createPool, type PoolLimits } from './pool.js';
import { loadCostOf } from './budget.js';

/** The only way from a session to game code. It owns budgets and isolation, and shares them out by `place`. */
export interface Sandbox {
  start(edition: Edition, seed: string, language?: string, place?: string): Promise<Played>;
  step(edition: Edition, state: string, input: Input, language?: string, place?: string): Promise<Played>;
  view(edition: Edition, state: string, language?: string, place?: string): Promise<Played>;
  /** Only trusted games are asked, so that chat under a story never wakes a child process. */
  answer(edition: Edition, state: string, query: Query, language?: string): Promise<Answer | undefined>;
  close(): Promise<void>;
}

interface SandboxLimits extends PoolLimits {
  /** A story that overruns this often in one place, each time within `restMs` of the last, is refused there for `restMs`. */
  overruns: number;
  restMs: number;
}

// Callers defer a turn that waits, so Discord's three seconds do not bound the queue.
const LIMITS: SandboxLimits = {
  children: 4,
  heapMb: 256,
  queueLength: 1_000,
  queueMs: 60_000,
  turnMs: 1_500,
  overruns: 3,
  restMs: 300_000,
};

/** Trusted editions play in this process, and all others in child processes that can be killed. */
export function createSandbox(overrides: Partial<SandboxLimits> = {}): Sandbox {
  const limits = { ...LIMITS, ...overrides };
  // Trusted games are the few built-in stories, and small generated games that have one player each.
  const games = new LRUCache<string, Game<unknown>>({ max: 256 });
  // Counted by place, so that no server can get a shared story blocked for the others.
  const overruns = new LRUCache<string, number>({ max: 1_000, ttl: limits.restMs });
  const suspects = new LRUCache<string, true>({ max: 1_000, ttl: limits.restMs });
  const pool = createPool(limits, (place) => suspects.has(place));

  function playInChild(edition: Edition, call: Call, place: string): Promise<Played> {
    const key = `${place} ${edition.hash}`;
    const refuseIfResting = (): void => {
      if ((overruns.get(key) ?? 0) >= limits.overruns) throw new Stopped('resting');
    };
    refuseIfResting();
    return pool.run({ place, hash: edition.hash, mb: loadCostOf(edition).mb }, async (runner) => {
      refuseIfResting();
      try {
        return await runner.play(edition, call);
      } catch (error) {
        if (mayBeOverrun(error)) {
          overruns.set(key, (overruns.get(key) ?? 0) + 1);
          suspects.set(place, true);
        }
        throw error;
      }
    });
  }

  async function loadHere({ hash, kind, content }: Edition): Promise<Game<unknown>> {
    const game = games.get(hash) ?? (await KINDS[kind].load(content));
    games.set(hash, game);
    return game;
  }

  async function play(edition: Edition, call: Call, place = edition.hash): Promise<Played> {
    if (edition.trusted) return playOn(await loadHere(edition), call);
    try {
      return await playInChild(edition, call, place);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      const minutes = Math.ceil(limits.restMs / 60_000);
      const explanation = sayIn(call.language)(`fault-stopped-${error.reason}`, { minutes });
      return { ok: false, cause: error.reason, explanation };
    }
  }

  return {
    start: (edition, seed, language, place) => play(edition, { seed, language }, place),
    step: (edition, state, input, language, place) => play(edition, { state, input, language }, place),
    view: (edition, state, language, place) => play(edition, { state, language }, place),
    answer: async (edition, state, query, language) =>
      edition.trusted ? (await loadHere(edition)).answer?.(JSON.parse(state), query, sayIn(language)) : undefined,
    close: () => pool.close(),
  };
}
