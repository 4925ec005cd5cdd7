import type { Input, Question } from '../../src/adventure/game.js';
import { attackingFightMove, isFight } from './fight.js';
import { answer, enabled, move, type Player, whims } from './player.js';

const WORDS = ['open', 'please', 'ghost', 'swordfish', 'candle', 'xyzzy', 'Ashgrave', 'key'];

/** Presses any button, and types any answer. */
export function randomPlayer(seed: string): Player {
  const below = whims(seed);
  const guess = (question: Question): Input =>
    answer(question.kind === 'number' ? question.min + below(100) : (WORDS[below(WORDS.length)] ?? ''));
  return (scene) => {
    const moves = enabled(scene);
    const chosen = moves[below(moves.length + (scene.question ? 1 : 0))];
    if (chosen) return move(chosen.id);
    if (scene.question) return guess(scene.question);
    throw new Error('The scene offers nothing.');
  };
}

/**
 * Fights whatever it meets and only ever attacks. Between fights it takes whatever is offered, short of giving up,
 * heals when it can, guesses once at a lock and then forces it, and heads for the doors that it has used least.
 */
export function attackingPlayer(seed: string): Player {
  const below = whims(seed);
  const guesser = randomPlayer(seed);
  const used = new Map<string, number>();
  return (scene) => {
    if (isFight(scene)) return move(attackingFightMove(scene));
    if (scene.question) return scene.text.includes('Hint:') ? move('force') : guesser({ ...scene, moves: [] });
    const moves = enabled(scene);
    const doors = moves.filter(({ id }) => id.startsWith('go:'));
    const least = Math.min(...doors.map(({ id }) => used.get(id) ?? 0));
    const options = [
      moves.filter(({ id }) => id === 'fight'),
      moves.filter(({ tone }) => tone === 'helpful'),
      moves.filter(({ id, label }) => id === 'hurry' || label.includes('Study (guarded)')),
      doors.filter(({ id }) => (used.get(id) ?? 0) === least),
    ].find((list) => list.length > 0);
    const id = options?.[below(options.length)]?.id ?? 'leave';
    used.set(id, (used.get(id) ?? 0) + 1);
    return move(id);
  };
}
