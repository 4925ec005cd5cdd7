import type { Edition, Played, Runner } from '../sessions/runner.js';
import { Stopped, type Child } from './child.js';
import { createGames, type Turn } from './games.js';
import { createPool, type PoolLimits } from './pool.js';

export interface RunnerLimits extends PoolLimits {
  turnMs: number;
}

// Discord wants an answer within 3 s, which must cover the wait, a child's start and the turn.
const LIMITS: RunnerLimits = { children: 4, heapMb: 128, queueLength: 200, queueMs: 800, turnMs: 1_500 };

const EXPLANATIONS = {
  time: 'The story took too long over this turn and was stopped.',
  memory: 'The story used too much memory and was stopped.',
  busy: 'This story is busy right now. Try again in a moment.',
  closed: 'The bot is restarting. Try again in a moment.',
} satisfies Record<Stopped['reason'], string>;

/** Trusted editions play in this process, and all others in child processes that can be killed. */
export function createRunner(overrides: Partial<RunnerLimits> = {}): Runner {
  const limits = { ...LIMITS, ...overrides };
  const games = createGames();
  const pool = createPool(limits);

  async function playInChild(child: Child, { hash, kind, text }: Edition, turn: Turn): Promise<Played> {
    let played = await child.ask('play', { hash, kind, turn }, limits.turnMs);
    if (played === 'needs-text') played = await child.ask('play', { hash, kind, text, turn }, limits.turnMs);
    if (played === 'needs-text') throw new Error('The story process ignored the text it was sent.');
    return played;
  }

  async function play(edition: Edition, turn: Turn): Promise<Played> {
    if (edition.trusted) return games.play(edition, turn);
    try {
      return await pool.run(edition.hash, (child) => playInChild(child, edition, turn));
    } catch (error) {
      if (error instanceof Stopped) return { ok: false, explanation: EXPLANATIONS[error.reason] };
      throw error;
    }
  }

  return {
    start: (edition, seed) => play(edition, { seed }),
    step: (edition, state, input) => play(edition, { state, input }),
    close: () => pool.close(),
  };
}
