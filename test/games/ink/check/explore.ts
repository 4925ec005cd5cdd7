import { exploreStory } from '../../../../src/games/ink/check/index.js';
import { toInput } from '../../../../src/games/ink/check/walker.js';
import { storyGame } from '../../../../src/games/ink/game.js';
import * as tools from '../../../../src/games/ink/tools.js';

function compile(source: string) {
  const compiled = tools.compile({ file: 'story.ink', content: source, includes: [] }, true);
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.problems));
  return { text: compiled.content as string, sites: compiled.sites };
}

/** Checks a story within a number of moves, so that the result is the same on any machine. */
export function explore(source: string, { moves = 1_000, houseRules = false } = {}) {
  const { text, sites } = compile(source);
  return exploreStory(text, { spent: (played) => played / moves, sites, houseRules });
}

/** Follows a replay as a player would. */
export function follow(source: string, replay) {
  const game = storyGame(compile(source).text);
  let state = game.start(replay.seed);
  for (const move of replay.moves) state = game.step(state, toInput(state.scene, move));
  return state.scene;
}
