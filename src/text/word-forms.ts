/** The forms that grammar and keyboards give to one name. All words here are folded. */

import { foldLetters } from './fold.js';

const SHORTEST_STEM = 3;
const TO_KATAKANA = 0x60;
// Foes are lettered in Latin. Not в, which looks like the second letter and is the third.
const LETTERS: Record<string, string> = { а: 'a', б: 'b' };

/** Each word as a label spells it, where it is a form of one of that label's words. */
export function spelledAs(label: string[], said: string[], endings: string[]): string[] {
  const inLabel = (word: string): string | undefined =>
    label.find((known) => stemsOf(known, endings).some((stem) => stemsOf(word, endings).includes(stem)));
  // A name in hiragana may have been taken for several words.
  const whole = said.every((word) => /\p{Script_Extensions=Hiragana}/u.test(word)) && inLabel(said.join(''));
  return whole ? [whole] : said.map((word) => (label.includes(word) ? word : (inLabel(word) ?? word)));
}

/** "l'araignée" without its article. */
export function withoutElision(text: string): string {
  return foldLetters(text).replace(/(?<!\S)[ld]'(?=[aeiouyh])/g, '');
}

function stemsOf(word: string, endings: string[]): string[] {
  const stems = endings.filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, -ending.length));
  return [LETTERS[word] ?? inKatakana(word), ...stems.filter((stem) => stem.length >= SHORTEST_STEM)];
}

function inKatakana(word: string): string {
  return word.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_KATAKANA));
}
