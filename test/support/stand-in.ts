import { onTestFinished } from 'vitest';
import type { Game, Kind, Scene, Setup } from '../../src/engine/game.js';
import { KINDS } from '../../src/games/index.js';
import { houseFor } from '../../src/games/manor/index.js';

/** The Manor's features read a house from it. */
export const standInEdition = (setup: Setup = {}) => JSON.stringify({ rules: houseFor('any').rules, setup });

/** Puts another game in the Manor's place for one test. `play` is given the `Setup` that its edition was made from. */
export function replaceManor<State>(play: (setup: Setup) => Game<State>): void {
  const kind: Kind = KINDS.manor;
  const original = { ...kind };
  kind.load = (text) => play(JSON.parse(text).setup) as Game<unknown>;
  kind.builtIn = { info: kind.builtIn!.info, textFor: (_, setup) => standInEdition(setup) };
  onTestFinished(() => void Object.assign(kind, original));
}

/** A game of one scene, whose text names the last move. */
export function showScene(scene: Omit<Scene, 'text'>): void {
  replaceManor<string>(() => ({
    start: () => 'nothing',
    step: (_, input) => (input.kind === 'move' ? input.id : 'an answer'),
    view: (last) => ({ ...scene, text: `Took ${last}.` }),
  }));
}
