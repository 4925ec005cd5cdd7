import { hashSeed, roll } from '../../src/adventure/dice.js';
import type { Input, Move, Scene } from '../../src/adventure/game.js';

/** Gives the next input for a scene. It may remember earlier scenes, so use a new one for each game. */
export type Player = (scene: Scene) => Input;

export function move(id: string): Input {
  return { kind: 'move', id };
}

export function answer(value: string | number): Input {
  return { kind: 'answer', value };
}

export function enabled(scene: Scene): Move[] {
  return scene.moves.filter(({ disabled }) => !disabled);
}

/** Gives a whole number below `count`, and another on each call. */
export function whims(seed: string): (count: number) => number {
  let dice = hashSeed(`player ${seed}`);
  return (count) => {
    const [value, next] = roll(dice, count);
    dice = next;
    return value - 1;
  };
}
