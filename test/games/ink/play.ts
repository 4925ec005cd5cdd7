import { compileStory } from '../../../src/games/ink/compile/index.js';
import { storyGame } from '../../../src/games/ink/game.js';

export function compile(source, includes = {}) {
  return compileStory('main.ink', source, (name) => includes[name]);
}

export function compiledText(source) {
  const compiled = compile(source);
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.problems));
  return compiled.text;
}

export const gameOf = (source) => storyGame(compiledText(source));

/** Plays moves (by label or shortcut) and typed answers, saving and reloading in between. Returns every scene. */
export function scenesOf(game, replies = [], seed = 'seed') {
  let state = game.start(seed);
  const scenes = [game.view(state)];
  for (const value of replies) {
    const move = game.view(state).moves.find(({ label, shortcut }) => value === label || value === shortcut);
    const input = move ? { kind: 'move', id: move.id } : { kind: 'answer', value };
    state = game.step(JSON.parse(JSON.stringify(state)), input);
    scenes.push(game.view(state));
  }
  return scenes;
}

export const play = (source, ...replies) => scenesOf(gameOf(source), replies).at(-1);
