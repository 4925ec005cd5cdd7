import type { Input } from '../adventure/game.js';
import type { Edition } from '../adventure/kinds.js';
import { sayIn } from '../locales/index.js';
import { Stopped, type Child } from './child.js';
import { createGameCache, type Call, type Played } from './games.js';
import { createPool, type PoolLimits } from './pool.js';

/** The only way from a session to game code. It owns budgets and isolation. */
export interface Sandbox {
  start(edition: Edition, seed: string, language?: string): Promise<Played>;
  step(edition: Edition, state: string, input: Input, language?: string): Promise<Played>;
  close(): Promise<void>;
}

export interface SandboxLimits extends PoolLimits {
  turnMs: number;
}

// Discord wants an answer within 3 s, which must cover the wait, a child's start and the turn.
const LIMITS: SandboxLimits = { children: 4, heapMb: 128, queueLength: 200, queueMs: 800, turnMs: 1_500 };

/** Trusted editions play in this process, and all others in child processes that can be killed. */
export function createSandbox(overrides: Partial<SandboxLimits> = {}): Sandbox {
  const limits = { ...LIMITS, ...overrides };
  const games = createGameCache();
  const pool = createPool(limits);

  async function playInChild(child: Child, { hash, kind, text }: Edition, call: Call): Promise<Played> {
    let played = await child.ask('play', { hash, kind, call }, limits.turnMs);
    if (played === 'needs-text') played = await child.ask('play', { hash, kind, text, call }, limits.turnMs);
    if (played === 'needs-text') throw new Error('The story process ignored the text it was sent.');
    return played;
  }

  async function play(edition: Edition, call: Call): Promise<Played> {
    if (edition.trusted) return games.play(edition, call);
    try {
      return await pool.run(edition.hash, (child) => playInChild(child, edition, call));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return { ok: false, cause: error.reason, explanation: sayIn(call.language)(`fault-stopped-${error.reason}`) };
    }
  }

  return {
    start: (edition, seed, language) => play(edition, { seed, language }),
    step: (edition, state, input, language) => play(edition, { state, input, language }),
    close: () => pool.close(),
  };
}
