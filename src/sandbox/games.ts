import type { Game, Input, Scene } from '../engine/game.js';
import { explainFault, MAX_STATE_LENGTH, StoryFault, type FaultReason } from '../games/ink/fault.js';
import { KINDS, type Edition, type KindName } from '../games/index.js';
import { sayIn } from '../locales/index.js';
import type { Stopped } from './child.js';

/** Start a game, step one, or without an input only view it. */
export type Call = ({ seed: string } | { state: string; input?: Input }) & { language?: string | undefined };

export type Played =
  /** `state` is the game's state as JSON text. */
  | { ok: true; state: string; scene: Scene }
  /** The story misbehaved, or was stopped. `explanation` is a plain sentence for the player. */
  | { ok: false; cause: FaultReason | Stopped['reason']; explanation: string };

export interface GameCache {
  play(edition: Omit<Edition, 'trusted'>, call: Call): Played;
}

/** Plays in this process, keeping the most recently used games loaded. */
export function createGameCache(): GameCache {
  const byKind: Partial<Record<KindName, Map<string, Game<unknown>>>> = {};
  return {
    play({ hash, kind, content }, call) {
      const kept = (byKind[kind] ??= new Map());
      const game = kept.get(hash) ?? KINDS[kind].load(content);
      // A Map remembers the order of insertion, so its first key is the least recently used.
      kept.delete(hash);
      kept.set(hash, game);
      const [oldest = hash] = kept.keys();
      if (kept.size > KINDS[kind].keptLoaded) kept.delete(oldest);
      return playOn(game, call);
    },
  };
}

export function playOn(game: Game<unknown>, call: Call): Played {
  const say = sayIn(call.language);
  try {
    const current: unknown = 'seed' in call ? game.start(call.seed, say) : JSON.parse(call.state);
    const next = 'input' in call && call.input ? game.step(current, call.input, say) : current;
    const state = JSON.stringify(next);
    if (state.length > MAX_STATE_LENGTH) throw new StoryFault('memory');
    return { ok: true, state, scene: game.view(next, say) };
  } catch (error) {
    if (error instanceof StoryFault) return { ok: false, cause: error.reason, explanation: explainFault(error, say) };
    throw error;
  }
}
