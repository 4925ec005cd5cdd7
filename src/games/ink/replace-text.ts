import { replaceInScene } from '../../engine/scene-text.js';
import type { StoryState } from './game.js';

/** In ink's save, a string value starts with ^ and a waiting choice has a `text`. Every other string is a path. */
export function replaceText(saved: unknown, replace: (text: string) => string): StoryState {
  const state = saved as StoryState;
  const inInk = (key: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return key === 'text' ? replace(value) : value.startsWith('^') ? `^${replace(value.slice(1))}` : value;
  };
  const ink = state.ink && (JSON.parse(JSON.stringify(state.ink), inInk) as StoryState['ink']);
  return { ...state, scene: replaceInScene(state.scene, replace), ...(ink && { ink }) };
}
