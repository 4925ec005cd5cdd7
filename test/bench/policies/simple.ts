import { between, hashSeed } from '../../../src/adventure/dice.js';
import { nextDoor, offered, type Policy } from './explorer.js';
import { attackingFightMove, isFight } from './fight.js';

/** Presses any button, and types any answer. */
export function randomPlayer(seed: string): Policy {
  const holder = { dice: hashSeed(`random ${seed}`) };
  const below = (bound: number): number => between(holder, 0, bound - 1);
  return (scene) => {
    const moves = offered(scene);
    const move = moves[below(moves.length + (scene.question ? 1 : 0))];
    if (move) return { kind: 'move', id: move.id };
    return { kind: 'answer', value: scene.question?.kind === 'number' ? below(100) : 'Pat' };
  };
}

/** Explores, takes what is free, forces every lock, fights every foe, and only ever attacks. */
export function attackingPlayer(): Policy {
  return (scene) => {
    if (scene.question?.kind === 'name') return { kind: 'answer', value: 'Pat' };
    if (isFight(scene)) return { kind: 'move', id: attackingFightMove(scene) };
    const moves = offered(scene);
    const move =
      moves.find(({ id }) => ['fight', 'force', 'deed:strike'].includes(id)) ??
      moves.find(({ id, label }) => id.startsWith('deed:') && !label.includes('(')) ??
      nextDoor(scene, new Set());
    return { kind: 'move', id: move?.id ?? 'pack' };
  };
}
