// Turns a reply, or what a move is called, into the words and set phrases that carry its meaning.
import type { Say } from '../../locales/index.js';
import { foldLetters, wordsOf } from '../../text/fold.js';
import { linesOf, wordList, type ListName } from '../../text/word-lists.js';
import { stemsOf } from './stems.js';

export interface Term {
  /** Its folded words, with a space between them. */
  text: string;
  stems: string[];
  /** The groups of synonyms that it is in, each named by its first English entry. */
  senses: string[];
  followsArticle: boolean;
}

interface Entry {
  words: string[][];
  sense: string;
}

/** Lists whose entries all mean the same, under the list's name. `words-synonyms` has a line for each further group. */
// oxfmt-ignore
const GROUPS: ListName[] = [
  'go', 'door', 'north', 'south', 'east', 'west', 'left', 'right', 'attack', 'back', 'force', 'leave', 'hint', 'skip',
  'give-up', 'flee', 'guard', 'pockets', 'undo', 'map', 'restart', 'look', 'examine', 'score', 'help', 'again',
];
/** A player's "hit" is an attack and their "drink" goes with any item, but nobody attacks by choosing "Hit the road". */
const LOOSE_GROUPS: Partial<Record<ListName, string>> = { hit: 'attack', take: 'handle' };
const LOOSE = '~';
// The article or pronoun of "l'araignée" and "j'attaque".
const ELISION = /(?<!\S)(?:[cdjlmnst]|qu)'(?=[aeiouyh])/g;
const HIRAGANA = /^\p{Script_Extensions=Hiragana}+$/u;

/** For each language, its entries by the stems of their first word. */
const lexicons = new WeakMap<Say, Map<string, Entry[]>>();

/** `isLoose` is for a player's words, and for a hostile move's. */
export function termsOf(text: string, say: Say, { isLoose = true } = {}): Term[] {
  const words = splitWords(text, say);
  const stems = words.map((word) => stemsOf(word, say));
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const { length, senses } = lookUp(stems.slice(at), say);
    const spanned = words.slice(at, at + length);
    const term = {
      text: spanned.join(' '),
      stems:
        length > 1
          ? [
              stems
                .slice(at, at + length)
                .map((each) => each.at(-1))
                .join(' '),
            ]
          : (stems[at] ?? []),
      senses: senses.filter((sense) => isLoose || !sense.startsWith(LOOSE)).map((sense) => sense.replace(LOOSE, '')),
      followsArticle: wordList(say, 'articles').has(words[at - 1] ?? ''),
    };
    at += length;
    // A last word is kept if it can mean something, as the French "est" can. So is the letter of "goblin a", or "a" alone.
    const isLetter =
      (terms.length > 0 || words.length === 1) &&
      /^[aа]$/.test(term.text) &&
      (at === words.length ||
        (['filler', 'particles'] as const).some((name) => wordList(say, name).has(words[at] ?? '')));
    const mayMatter = isLetter || (at === words.length && senses.length > 0 && !HIRAGANA.test(term.text));
    const isKept = mayMatter || !isFiller(term.text, say) || isIn(say, 'padding', term) || isIn(say, 'pronouns', term);
    if (isKept && term.text !== terms.at(-1)?.text) terms.push(term);
  }
  return terms;
}

/** Whether a word can be left out of a reply. */
export function isFiller(word: string, say: Say): boolean {
  return (['articles', 'filler', 'courtesy', 'padding'] as const).some((name) => wordList(say, name).has(word));
}

export function isIn(say: Say, name: ListName, term: Term | undefined): boolean {
  return term !== undefined && wordList(say, name).has(term.text);
}

export function means(term: Term | undefined, ...senses: string[]): boolean {
  return senses.some((sense) => term?.senses.includes(sense));
}

export function isSameWord(one: Term, other: Term): boolean {
  return one.text === other.text || one.stems.some((stem) => other.stems.includes(stem));
}

export function isSynonym(one: Term, other: Term): boolean {
  return means(one, ...other.senses);
}

/** Whether a reply is an entry of one of these lists, however politely. */
export function saysOneOf(reply: string, say: Say, ...names: ListName[]): boolean {
  const words = wordsOf(reply);
  const forms = [words, words.filter((word) => !wordList(say, 'courtesy').has(word))];
  return names.some((name) => forms.some((form) => wordList(say, name).has(form.join(' '))));
}

function splitWords(text: string, say: Say): string[] {
  const words = wordsOf(foldLetters(text).replace(ELISION, ''));
  // A short name in hiragana is often taken for several words.
  if (words.length > 1 && HIRAGANA.test(words.join('')) && words.join('').length <= 4) return [words.join('')];
  // What follows a kanji in hiragana is grammar, and so is one hiragana after a word in katakana.
  const isEnding = (word: string, at: number): boolean =>
    HIRAGANA.test(word) &&
    word.length <= 2 &&
    (words.slice(Math.max(0, at - 2), at).some((earlier) => /\p{Script=Han}/u.test(earlier)) ||
      (word.length === 1 && /\p{Script=Katakana}/u.test(words[at - 1] ?? ''))) &&
    !wordList(say, 'negations').has(word);
  return words.filter((word, at) => !isEnding(word, at));
}

/** The longest entry that these words begin with, or else just their first. */
function lookUp(stems: string[][], say: Say): { length: number; senses: string[] } {
  const lexicon = lexiconOf(say);
  const found = (stems[0] ?? [])
    .flatMap((stem) => lexicon.get(stem) ?? [])
    .filter(({ words }) => words.every((word, at) => word.some((stem) => stems[at]?.includes(stem))));
  // "go back" is a set phrase by itself, and not in "go back to the hall".
  const isGoing = found.some(({ words, sense }) => words.length === 1 && sense === 'go');
  const kept = found.filter(({ words, sense }) => !isGoing || sense !== 'back' || words.length === stems.length);
  const length = Math.max(1, ...kept.map(({ words }) => words.length));
  return {
    length,
    senses: [...new Set(kept.filter(({ words }) => words.length === length).map(({ sense }) => sense))],
  };
}

function lexiconOf(say: Say): Map<string, Entry[]> {
  const known = lexicons.get(say);
  if (known) return known;
  const lexicon = new Map<string, Entry[]>();
  const groups = [
    ...GROUPS.map((name) => ({ sense: name, entries: [...wordList(say, name)] })),
    ...Object.entries(LOOSE_GROUPS).map(([name, sense]) => ({
      sense: LOOSE + sense,
      entries: [...wordList(say, name as ListName)],
    })),
    ...[...linesOf(say, 'synonyms'), ...linesOf(say, 'counting')].map((entries) => ({
      sense: entries[0] ?? '',
      entries,
    })),
  ];
  for (const { sense, entries } of groups)
    for (const entry of entries) {
      const words = splitWords(entry, say).map((word) => stemsOf(word, say));
      for (const stem of words[0] ?? []) lexicon.set(stem, [...(lexicon.get(stem) ?? []), { words, sense }]);
    }
  lexicons.set(say, lexicon);
  return lexicon;
}
