import type { Setup } from '../../../src/engine/game.js';
import { houseFor, manor, startIn, type ManorState } from '../../../src/games/manor/index.js';

export const play = (state: ManorState, ...ids: string[]) =>
  ids.reduce((now, id) => manor.step(now, { kind: 'move', id }), state);

export function named(seed: string, setup: Setup = {}, value = 'Ada') {
  return manor.step(startIn(houseFor(seed, setup), seed), { kind: 'answer', value });
}

export const inTheDark = (seed: string, guest = 0) => play(named(seed), `guest:${guest}`);
