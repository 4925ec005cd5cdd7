// The words that players type, from the `words-` messages. A story may be in English in any server, so English is always known.
import { sayIn, type MessageId, type Say } from '../locales/index.js';
import { wordsOf } from './fold.js';

type ListOf<Id> = Id extends `words-${infer Name}` ? Name : never;
export type ListName = ListOf<MessageId>;

const known = new WeakMap<Say, Map<ListName, Set<string>>>();

/** Each entry is folded words with a space between them. */
export function wordList(say: Say, name: ListName): Set<string> {
  const lists = known.get(say) ?? new Map<ListName, Set<string>>();
  const list = lists.get(name) ?? new Set(linesOf(say, name).flat());
  known.set(say, lists.set(name, list));
  return list;
}

/** The entries of each line of a list, in that language and then in English. */
export function linesOf(say: Say, name: ListName): string[][] {
  return [...new Set([say, sayIn()])]
    .flatMap((each) => each(`words-${name}`).split('\n'))
    .map((line) => line.split(/[,、，]/).flatMap((entry) => wordsOf(entry).join(' ') || []));
}

export function spellsNumber(words: string[], say: Say): boolean {
  const meant = words.filter((word) => !wordList(say, 'filler').has(word) && !wordList(say, 'articles').has(word));
  return meant.length > 0 && meant.every((word) => wordList(say, 'numbers').has(word));
}
