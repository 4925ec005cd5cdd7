// Keeps a large team's card to a phone's screen.
import { present } from '../../engine/combat/index.js';

export const PHONE_LINES = 24;
const LINE = 38;
const LONGEST_NAME = 'x'.repeat(10);

/** About how many lines of a phone it takes, if all names are long. */
export function heightOf(text: string): number {
  const lines = present(
    text
      .replace(/\{seat:\d+\}/g, LONGEST_NAME)
      .replaceAll('*', '')
      .split('\n'),
  );
  return lines.reduce((sum, line) => sum + wrappedHeight(line), 0);
}

/** Lines break between words, or anywhere in a text that has no spaces. */
function wrappedHeight(line: string): number {
  return line.match(new RegExp(`\\S.{0,${LINE - 1}}(?= |$)|\\S{${LINE}}`, 'g'))?.length ?? 0;
}

/** The first of these versions of a text that fits, or else the last. */
export function firstToFit(room: number, versions: (string | false)[][]): string {
  const texts = versions.map((lines) => present(lines).join('\n'));
  return texts.find((text) => heightOf(text) <= room) ?? texts.at(-1) ?? '';
}
