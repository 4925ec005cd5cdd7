/** Folding drops what differs between two people typing the same thing, and keeps what spells another word. */

import { toPlain } from './shield.js';

// The last is the frame of a keycap emoji.
const UNSEEN = /[\p{Cf}\p{Variation_Selector}]|\u20e3/gu;
const APOSTROPHES = /[‘’‛ʻʼ´′]/g;
// Only these marks are commonly left off. Any other spells its word: the dakuten of ガ, a Thai vowel, the breve of й.
const ACCENTS = [
  /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu,
  // Cyrillic stress marks, and the dots of ё.
  /(?<=[аеиіоуыэюя])[\u0300\u0301]|(?<=е)\u0308/gu,
  /(?<=\p{Script=Hebrew})\p{M}+/gu,
  // Arabic short vowels, the stretching line, and what sits on an alef.
  /[\u064b-\u0652]|\u0670|\u0640/gu,
  /(?<=\u0627)[\u0653-\u0655]/gu,
];
// Letters that Unicode does not take apart.
// prettier-ignore
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae', œ: 'oe', þ: 'th', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ə: 'e', ɛ: 'e', ɔ: 'o',
  ɓ: 'b', ɗ: 'd', ƙ: 'k', ƒ: 'f', ɨ: 'i', ʉ: 'u', ς: 'σ', ی: 'ي', ک: 'ك',
};
const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;

/** Any script's digits as 0 to 9, and nothing that cannot be seen. */
export function plainDigits(text: string): string {
  return text
    .replace(UNSEEN, '')
    .replace(/(?!\d)\p{Nd}/gu, digitValue)
    .replaceAll('\u2212', '-');
}

/** Folds case, accents, digits and the shape of apostrophes. Punctuation and spaces stay. */
export function foldLetters(text: string): string {
  const apart = plainDigits(toPlain(text)).replace(APOSTROPHES, "'").normalize('NFKD');
  // By way of capitals, which is what makes ß into ss and ı into i.
  const lower = apart.toLowerCase().toUpperCase().toLowerCase();
  return ACCENTS.reduce((rest, accent) => rest.replace(accent, ''), lower)
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize();
}

/** Folds punctuation and spacing too. Symbols, emoji and the sign of a number stay. */
export function fold(text: string): string {
  const pieces = foldLetters(text)
    .replaceAll("'", '')
    .match(/(?:(?<!\S)-(?=\d))?[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|\p{S}/gu);
  return pieces?.join(' ') ?? '';
}

/** The folded words, also of scripts that are written without spaces. */
export function wordsOf(text: string): string[] {
  return fold(text)
    .split(' ')
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece))
    .flatMap((word) => (UNSPACED.test(word) ? splitUnspaced(word) : word));
}

function splitUnspaced(text: string): string[] {
  return Array.from(new Intl.Segmenter('en', { granularity: 'word' }).segment(text), ({ segment }) => segment);
}

/** Unicode keeps each set of digits together, from zero to nine. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}
