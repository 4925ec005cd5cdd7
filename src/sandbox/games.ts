import type { Game, Input, Scene } from '../engine/game.js';
import { explainFault, MAX_STATE_LENGTH, StoryFault, type FaultReason } from '../engine/stories/fault.js';
import { sayIn } from '../locales/index.js';

/** Why a job in a child process was given up. `memory` is its own heap's limit, and `killed` the machine's. */
export type StopReason = 'time' | 'memory' | 'killed' | 'busy' | 'resting' | 'closed';

/** Start a game, step one, or without an input only view it. */
export type Call = ({ seed: string } | { state: string; input?: Input }) & { language?: string | undefined };

export type Played =
  /** `state` is the game's state as JSON text. */
  | { ok: true; state: string; scene: Scene }
  /** The story misbehaved, or was stopped. `explanation` is a plain sentence for the player. */
  | { ok: false; cause: FaultReason | StopReason; explanation: string };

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
