import type { Say } from '../locales/index.js';
import type { Move, Scene } from './game.js';

export const KEEP_PLAYING = 'keep-playing';

/** The scene that asks once more. Its yes has the move's own id, so the game never learns that it was asked. */
export function askToGiveUp(scene: Scene, move: Move, say: Say): Scene {
  const moves: Move[] = [
    { id: KEEP_PLAYING, label: say('give-up-no'), shortcut: 'N' },
    { id: move.id, label: say('give-up-yes'), shortcut: 'Y', tone: 'hostile' },
  ];
  return { ...scene, moves, question: undefined };
}

/** The first button is the one pressed without reading. */
export function givingUpLast(moves: Move[]): Move[] {
  return [...moves.filter((move) => !move.givesUp), ...moves.filter((move) => move.givesUp)];
}
