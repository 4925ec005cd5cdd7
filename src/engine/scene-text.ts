import type { Scene } from './game.js';

/** Applies `replace` to every part of a scene that can quote what a player typed. */
export function replaceInScene(scene: Scene, replace: (text: string) => string): Scene {
  const { text, status, panels, moves, question } = scene;
  return {
    ...scene,
    text: replace(text),
    moves: moves.map((move) => ({ ...move, label: replace(move.label) })),
    ...(status && { status: replace(status) }),
    ...(panels && { panels: panels.map(({ title, text }) => ({ title: replace(title), text: replace(text) })) }),
    ...(question && { question: { ...question, prompt: replace(question.prompt) } }),
  };
}
