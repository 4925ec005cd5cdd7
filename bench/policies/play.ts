import type { Input, Scene } from '../../src/adventure/game.js';
import { manor, type ManorState } from '../../src/adventure/manor/index.js';
import type { Player } from './player.js';

export interface Turn {
  state: ManorState;
  scene: Scene;
  /** Absent on the last turn. */
  input?: Input;
}

/** Every turn of one game, to its ending or for `cap` moves. The player is shown the scenes alone. */
export function playManor(start: ManorState, player: Player, cap: number): Turn[] {
  const turns: Turn[] = [];
  for (let state = start; ;) {
    const scene = manor.view(state);
    if (scene.ending || turns.length === cap) return [...turns, { state, scene }];
    const input = player(scene);
    turns.push({ state, scene, input });
    state = manor.step(state, input);
  }
}
