import { hashSeed } from '../../../src/engine/dice.js';
import type { Input, Scene } from '../../../src/engine/game.js';
import { chanceFrom } from '../../../src/engine/chance.js';
import { manor, type ManorState } from '../../../src/games/manor/index.js';
import { imagine } from './imagine.js';
import type { Policy } from './policy.js';

const MOVE_CAP = 400;

export interface Turn {
  state: ManorState;
  scene: Scene;
  /** Absent on the last. */
  input?: Input;
}

/** Every turn of one game, to its ending or the cap. The policy never sees the state. */
export function* turnsOf(start: ManorState, policy: Policy): Generator<Turn> {
  const chance = chanceFrom(hashSeed('imagination'));
  let state = start;
  for (let moves = 0; ; moves++) {
    const scene = manor.view(state);
    if (scene.ending || moves === MOVE_CAP) return yield { state, scene };
    const input = policy(scene, () => imagine(state, chance));
    yield { state, scene, input };
    state = manor.step(state, input);
  }
}
