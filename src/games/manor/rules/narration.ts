// Which of several wordings a game uses. None of this rolls the game's dice.
import { isolate } from '../../../text/typed.js';
import { hashSeed } from '../../../engine/dice.js';
import { kindOf } from '../content/rooms/index.js';
import { RETELLINGS } from '../content/rooms/retellings.js';
import { type ManorState, roomAt } from '../state.js';

export function vary({ dice, left, at }: ManorState, lines: string[]): string {
  return lines[hashSeed(`${dice} ${left} ${at}`) % lines.length] ?? '';
}

/** The same on every visit to that room of that house. */
export function describeRoom(state: ManorState, when: 'first' | 'beaten'): string {
  const { kind: id, telling = 0 } = roomAt(state);
  const kind = kindOf(id);
  const tellings = [when === 'first' ? kind.first : kind.lair?.beaten, ...(RETELLINGS[id]?.[when] ?? [])];
  return tellings[telling % tellings.length] ?? '';
}

/** One of the signs of who is in the study. */
export function signOfMaster(state: ManorState): string {
  return vary(state, kindOf(roomAt(state, state.house.study).kind).master?.signs ?? []);
}

/** The news as one text. A quotation stands apart by itself, so it needs no blank line. */
export function tell(state: ManorState, ...coda: (string | false | undefined)[]): string {
  const paragraphs = [...state.news, ...coda].filter((text): text is string => Boolean(text));
  const gapBefore = (at: number): string =>
    at === 0 ? '' : [paragraphs[at - 1], paragraphs[at]].some((text) => text?.startsWith('>')) ? '\n' : '\n\n';
  return paragraphs.map((text, at) => gapBefore(at) + text.replaceAll('{name}', () => isolate(state.name))).join('');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
