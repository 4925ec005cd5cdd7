import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Input, Scene } from '../../../src/engine/game.js';
import { KINDS } from '../../../src/games/index.js';
import { packagePath } from '../../../src/paths.js';
import { sweep } from '../../support/sweep.js';

interface OldGame {
  seed: string;
  /** The house, as its edition stores it. */
  text: string;
  /** Each input and what it led to. A fight shows no coins. */
  turns: { input: Input; health: number; coins?: number; score: number }[];
  /** States as they were saved, by the number of inputs before them. */
  saves: Record<string, unknown>;
  ending: string;
}

// Played by commit 6a1473d. Never regenerate it: a house keeps the rules that it was built under.
const GAMES: OldGame[] = JSON.parse(
  gunzipSync(readFileSync(packagePath('test/fixtures/manor/6a1473d-games.json.gz'))).toString(),
);

function factsOf({ status = '', panels = [], score }: Scene, heroName) {
  const hero = panels.find(({ title }) => title.startsWith(`${heroName} `))?.title ?? status;
  return { health: Number(/(\d+)\/\d+/.exec(hero)?.[1]), coins: Number(/🪙 (\d+)/.exec(status)?.[1]), score };
}

function expectSameGame({ text, turns, ending }: OldGame, state: unknown, from: number) {
  const game = KINDS.manor.load(text);
  const naming = turns[0].input;
  const heroName = naming.kind === 'answer' && naming.value;
  for (const [at, { input, ...facts }] of turns.slice(from).entries()) {
    state = JSON.parse(JSON.stringify(game.step(state, input)));
    expect(factsOf(game.view(state), heroName), `after input ${from + at + 1}`).toMatchObject(facts);
  }
  expect(game.view(state).ending?.id).toBe(ending);
}

describe.each(sweep(GAMES.slice(0, 3), GAMES))('the stored house of seed $seed', (old) => {
  it('plays from its start as it always did', () => {
    expectSameGame(old, KINDS.manor.load(old.text).start(old.seed), 0);
  });

  it.each(Object.keys(old.saves))('plays on from the state saved after input %s', (from) => {
    expectSameGame(old, old.saves[from], Number(from));
  });
});
