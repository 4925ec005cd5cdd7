import { hashSeed } from '../../../src/engine/dice.js';
import type { Input, Move, Scene } from '../../../src/engine/game.js';
import { GUESTS, type ManorState } from '../../../src/games/manor/index.js';

/**
 * A player. `imagine` gives the game as they could know it: each call deals afresh whatever they have not seen,
 * the dice included.
 */
export type Policy = (scene: Scene, imagine: () => ManorState) => Input;

/** One that only reads the card, and so can play through Discord too. */
export type Reader = (scene: Scene) => Input;

export function offered(scene: Scene): Move[] {
  return scene.moves.filter(({ disabled }) => !disabled);
}

/** A button, or a far door in the menu. */
export const isNewDoor = ({ id, menu, label }: Move): boolean =>
  id.startsWith('go:') && (!menu || label.startsWith('Far:'));

export const move = (id: string): Input => ({ kind: 'move', id });

export const guestFor = (seed: string): number => hashSeed(seed) % Object.keys(GUESTS).length;
