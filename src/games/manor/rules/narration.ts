// Which of several wordings a game uses. None of this rolls the game's dice.
import { hashSeed } from '../../../engine/dice.js';
import { isolate } from '../../../text/typed.js';
import { deedOf, kindOf } from '../content/rooms/index.js';
import { type ManorState, type Room, roomAt } from '../state.js';

export function pickLine({ dice, left, at }: ManorState, lines: string[]): string {
  return lines[hashSeed(`${dice} ${left} ${at}`) % lines.length] ?? '';
}

/** The same wording on every visit to a room. */
export function pickForRoom({ telling }: Pick<Room, 'telling'>, lines: string[]): string {
  return lines[telling % lines.length] ?? '';
}

/**
 * For a line said once in a game. It follows the dark room's wording, which is one that the player has not read,
 * so a list as long as that room's is read to the end before any of it repeats.
 */
export function pickForHouse(state: ManorState, lines: string[]): string {
  return pickForRoom(roomAt(state, 0), lines);
}

/** How a deed reads when it works. */
export function describeDeed(room: Room, id: string): string {
  const { text, retellings = [] } = deedOf(room.kind, id);
  return pickForRoom(room, [text, ...retellings]);
}

/** A room's description. */
export function describeRoom(state: ManorState, when: 'first' | 'beaten'): string {
  const room = roomAt(state);
  const kind = kindOf(room.kind);
  return pickForRoom(room, (when === 'first' ? kind.first : kind.lair?.beaten) ?? []);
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
