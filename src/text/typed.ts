import { countCharacters } from './cut.js';
import { escapePattern } from './replace.js';

// Joiners stay, since emoji and several scripts are spelled with them; so do the tags inside flag emoji.
const INVISIBLE =
  /(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]|[\u115f\u1160\u2800\u3164\uffa0]/gu;
// The longest emoji take 15 units.
const MAX_UNITS_PER_CHARACTER = 16;

/** What someone typed, on one line and without direction marks or other invisible characters. */
export function tidy(typed: string): string {
  return typed.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(/ +/g, ' ').trim().normalize();
}

export function hasVisibleText(text: string): boolean {
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(text);
}

/** Whether accents are stacked so high that they would spill over the lines around them. */
export function isPiledUp(text: string): boolean {
  return /\p{M}{6}/u.test(text) || text.length > countCharacters(text) * MAX_UNITS_PER_CHARACTER;
}

const RIGHT_TO_LEFT =
  /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** Keeps a right-to-left name from reversing the text around it. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** Isolates each of the names where it stands in a text. A line that runs right to left anyway is left as it is. */
export function isolateWithin(text: string, names: string[]): string {
  const turning = names.filter((name) => RIGHT_TO_LEFT.test(name)).sort((a, b) => b.length - a.length);
  if (turning.length === 0) return text;
  const pattern = new RegExp(turning.map(escapePattern).join('|'), 'g');
  return text.replace(/.+/g, (line) =>
    RIGHT_TO_LEFT.test(line.replace(pattern, '')) ? line : line.replace(pattern, isolate),
  );
}
