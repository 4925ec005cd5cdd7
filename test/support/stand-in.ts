import { onTestFinished } from 'vitest';
import type { Game, Kind, Scene, Setup } from '../../src/engine/game.js';
import { KINDS } from '../../src/games/index.js';

/** Puts another game in the Manor's place for one test. Its edition is its `Setup`, which `play` is given. */
export function replaceManor<State>(play: (setup: Setup) => Game<State>, journal?: Journal): void {
  const kind: Kind = KINDS.manor;
  const original = { ...kind };
  kind.load = (text) => play(JSON.parse(text)) as Game<unknown>;
  kind.builtIn = { info: kind.builtIn!.info, textFor: (_, setup) => JSON.stringify(setup ?? {}), journal };
  onTestFinished(() => void Object.assign(kind, original));
}

type Journal = NonNullable<Kind['builtIn']>['journal'];

/** A game of one scene, whose text names the last move. */
export function showScene(scene: Omit<Scene, 'text'>): void {
  replaceManor<string>(() => ({
    start: () => 'nothing',
    step: (_, input) => (input.kind === 'move' ? input.id : 'an answer'),
    view: (last) => ({ ...scene, text: `Took ${last}.` }),
  }));
}
