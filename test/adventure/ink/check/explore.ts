import { exploreStory } from '../../../../src/adventure/ink/check/index.js';
import { locateChoices } from '../../../../src/adventure/ink/check/lines.js';
import { toInput } from '../../../../src/adventure/ink/check/walker.js';
import { compileStory } from '../../../../src/adventure/ink/compile.js';
import { storyGame } from '../../../../src/adventure/ink/game.js';

const noIncludes = () => '';

function compile(source: string) {
  const compiled = compileStory('story.ink', source, noIncludes);
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.problems));
  return compiled.text;
}

/** Checks a story within a number of moves, so that the result is the same on any machine. */
export function explore(source: string, { moves = 1_000, houseRules = false } = {}) {
  const sites = locateChoices('story.ink', source, noIncludes);
  return exploreStory(compile(source), { spent: (played) => played / moves, sites, houseRules });
}

/** Follows a replay as a player would. */
export function follow(source: string, replay) {
  const game = storyGame(compile(source));
  let state = game.start(replay.seed);
  for (const move of replay.moves) state = game.step(state, toInput(state.scene, move));
  return state.scene;
}
