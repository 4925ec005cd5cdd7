// Which of several wordings a game uses. None of this rolls the game's dice.
import { hashSeed } from '../../../engine/dice.js';
import { isolate } from '../../../text/typed.js';
import { kindOf } from '../content/rooms/index.js';
import { type ManorState, roomAt } from '../state.js';

export function pickLine({ dice, left, at }: ManorState, lines: string[]): string {
  return lines[hashSeed(`${dice} ${left} ${at}`) % lines.length] ?? '';
}

/** A room's description. A house uses the same wording on every visit. */
export function describeRoom(state: ManorState, when: 'first' | 'beaten'): string {
  const { kind: id, telling } = roomAt(state);
  const kind = kindOf(id);
  const wordings = (when === 'first' ? kind.first : kind.lair?.beaten) ?? [];
  return wordings[telling % wordings.length] ?? '';
}

/** A hint at which master is in the study. */
export function hintAtMaster(state: ManorState): string {
  return pickLine(state, kindOf(roomAt(state, state.house.study).kind).master?.signs ?? []);
}

/** Joins the last move's paragraphs and `extra`. A block quote needs no blank line around it. */
export function newsText(state: ManorState, ...extra: (string | false | undefined)[]): string {
  const paragraphs = [...state.news, ...extra].filter((text): text is string => Boolean(text));
  const gapBefore = (at: number): string =>
    at === 0 ? '' : [paragraphs[at - 1], paragraphs[at]].some((text) => text?.startsWith('>')) ? '\n' : '\n\n';
  return paragraphs.map((text, at) => gapBefore(at) + text.replaceAll('{name}', () => isolate(state.name))).join('');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
