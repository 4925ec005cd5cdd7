import type { Scene } from '../../../src/adventure/game.js';
import { manor, type ManorState } from '../../../src/adventure/manor/index.js';
import type { Policy } from './explorer.js';

export const MOVE_CAP = 400;

export interface Turn {
  state: ManorState;
  scene: Scene;
}

/** Every turn of one game, to its ending or the cap. The policy is shown the scenes alone. */
export function* turnsOf(start: ManorState, policy: Policy): Generator<Turn> {
  let state = start;
  for (let moves = 0; ; moves++) {
    const scene = manor.view(state);
    yield { state, scene };
    if (scene.ending || moves === MOVE_CAP) return;
    state = manor.step(state, policy(scene));
  }
}
