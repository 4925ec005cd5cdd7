import { compileStory } from '../../../src/games/ink/compile/index.js';
import { storyGame } from '../../../src/games/ink/game.js';

/** `passages` begins with the text of Start. */
export const twee = (format, passages) =>
  `:: StoryTitle\nThe Mill\n\n:: StoryData\n${JSON.stringify({ format })}\n\n:: Start\n${passages}`;

export const compile = (source, file = 'mill.twee') => compileStory(file, source, () => '');

export function compiled(source, file?) {
  const result = compile(source, file);
  if (!result.ok) throw new Error(result.problems.map(({ message }) => message).join('\n'));
  return result;
}

/** Each step is a label, or the answer to a question. */
export function play(source, steps: string[] = [], seed = 'mill') {
  const game = storyGame(compiled(source).text);
  return steps.reduce((state, step) => {
    const move = state.scene.moves.find(({ label }) => label === step);
    return game.step(state, move ? { kind: 'move', id: move.id } : { kind: 'answer', value: step });
  }, game.start(seed));
}

/** The text on one line, then each button in brackets. */
export function cardOf({ scene }) {
  return [scene.text.replace(/\s+/g, ' '), ...scene.moves.map(({ label }) => `[${label}]`)].join(' ').trim();
}
