// The forms that grammar and keyboards give to one word. All words here are folded.
import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as french } from '@orama/stemmers/french';
import { stemmer as german } from '@orama/stemmers/german';
import { stemmer as portuguese } from '@orama/stemmers/portuguese';
import { stemmer as russian } from '@orama/stemmers/russian';
import { stemmer as spanish } from '@orama/stemmers/spanish';
import { distance } from 'fastest-levenshtein';
import type { Say } from '../../locales/index.js';
import { wordList } from '../../text/word-lists.js';

const STEMMERS: Record<string, (word: string) => string> = {
  de: german,
  es: spanish,
  fr: french,
  'pt-BR': portuguese,
  ru: russian,
};
const SHORTEST_STEM = 3;
// Shorter beginnings are too often words of their own: "heal" in "health", "pass" in "password".
const SHORTEST_BEGINNING = 5;
const TO_KATAKANA = 0x60;
// Foes are lettered in Latin. Not в, which looks like the second letter and is the third.
const LETTERS: Record<string, string> = { а: 'a', б: 'b' };

/** Two words are the same if they share one of these. */
export function stemsOf(word: string, say: Say): string[] {
  const stems = [
    english(word),
    STEMMERS[say.language]?.(word) ?? '',
    ...[...wordList(say, 'endings')].map((ending) => (word.endsWith(ending) ? word.slice(0, -ending.length) : '')),
  ];
  // A Japanese verb is its kanji, and then an ending in hiragana.
  const kanji = /^\p{Script=Han}+(?=\p{Script=Hiragana}+$)/u.exec(word) ?? [];
  const plain = LETTERS[word] ?? inKatakana(word);
  return [...new Set([plain, ...kanji, ...stems.filter((stem) => stem.length >= SHORTEST_STEM)])];
}

/** Whether `typed` is `word` cut short, or with one letter wrong, missing, added or swapped with its neighbour. */
export function isSlipOf(typed: string, word: string): boolean {
  // One such character is a word, though it is written as part of a longer one.
  if (/^(?:\p{Script=Han}+|\p{Script=Hangul}{2,})$/u.test(typed)) return word.includes(typed);
  // In other scripts a letter more or less is too often another word.
  if (!/^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]{3,}$/u.test(typed) || word.length < 4) return false;
  if (word.startsWith(typed) && typed.length >= Math.min(SHORTEST_BEGINNING, word.length - 1)) return true;
  if (typed.length < 4) return false;
  const swapAt = (at: number): string => typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2);
  return distance(typed, word) === 1 || Array.from(typed.slice(1), (_, at) => swapAt(at)).includes(word);
}

function inKatakana(word: string): string {
  return word.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_KATAKANA));
}
