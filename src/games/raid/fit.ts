// Keeps a large team's card to a phone's screen.
import { present } from '../../engine/combat/index.js';
import type { Move } from '../../engine/game.js';
import { BUTTON_LINE, countButtonLines, countLines, LINE } from '../../text/phone.js';

/** The lines of text that fit a phone's screen with no buttons under them. */
export const PHONE_LINES = 30;
export const HEADER_LINES = 2.5;
export const PORTRAIT_LINES = 3.6;
const LONGEST_NAME = 'x'.repeat(9);

/** About how many lines of a phone it takes, if all names are long. */
export function heightOf(text: string): number {
  return countLines(text.replace(/\{seat:\d+\}/g, LONGEST_NAME));
}

/** As many lines of text as a round's buttons take, with the menu and the controls under them. */
export function heightOfMoves(moves: Move[]): number {
  const labels = moves.flatMap(({ label, menu }) => (menu ? [] : label));
  return ((countButtonLines(labels) + 2) * BUTTON_LINE) / LINE;
}

/** The first of these versions of a text that fits, or else the last. */
export function firstToFit(room: number, versions: (string | false)[][]): string {
  const texts = versions.map((lines) => present(lines).join('\n'));
  return texts.find((text) => heightOf(text) <= room) ?? texts.at(-1) ?? '';
}
