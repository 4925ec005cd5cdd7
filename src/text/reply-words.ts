import { sayIn, type Say, type MessageId } from '../locales/index.js';
import { wordsOf } from './fold.js';

/** Every word that reading a reply has to know. They come from the `words-` messages, and are folded. */
export interface ReplyWords {
  /** Words that open the name of a thing or a place. They also count as filler. */
  articles: string[];
  /** Words that say nothing about which move is meant. */
  filler: string[];
  /** Filler that is no part of a number, a shortcut or an aside either. */
  courtesy: string[];
  /** Words that turn a label into its opposite, so a reply may not leave them out. */
  negations: string[];
  go: string[];
  door: string[];
  /** Each way that a door can lead, in full and in short, by its English name. */
  ways: Record<string, string[]>;
  /** The words of all the directions. */
  directions: string[];
  /** What grammar adds to a name, or changes at its end. */
  endings: string[];
  attack: string[];
  /** Verbs that mean `attack` only on a hostile move: nobody attacks by choosing "Hit the road". */
  hit: string[];
  /** Verbs that may come before a move that is only the name of a thing. */
  take: string[];
  /** What is a move rather than an answer, where a question has beside it a move with the key in its label. */
  asides: Record<string, string[]>;
  /** Other names for the move whose id is the key, or whose label opens with it. */
  synonyms: Record<string, string[]>;
  /** What people type for the controls that are buttons only. */
  buttons: Record<'undo' | 'map' | 'restart', string[]>;
  /** Words that come before a name in a sentence. */
  introductions: string[];
  /** Words that follow a name in a sentence. */
  afterName: string[];
  /** Words that may surround a number without changing it. */
  answering: string[];
  yes: string[];
  no: string[];
  /** Words that mean yes only when the player is asked whether to restart. */
  startOver: string[];
  /** What numbers are spelled with. */
  numbers: string[];
}

const WAYS = ['north', 'south', 'east', 'west', 'left', 'right'];

const known = new WeakMap<Say, ReplyWords>();

/** A language's words and the English ones, since a story's labels may be in either. */
export function replyWordsOf(say: Say): ReplyWords {
  const words = known.get(say) ?? readWords(say);
  known.set(say, words);
  return words;
}

function readWords(say: Say): ReplyWords {
  const listIn = (language: Say, name: string): string[] =>
    language(`words-${name}` as MessageId)
      .split(/[,、，]/)
      .map((phrase) => wordsOf(phrase).join(' '))
      .filter(Boolean);
  const list = (name: string): string[] => [...new Set([...listIn(say, name), ...listIn(sayIn(), name)])];
  // Each language's first phrase is the one that its labels use.
  const byFirst = (...names: string[]): Record<string, string[]> =>
    Object.fromEntries(
      names.flatMap((name) => [say, sayIn()].map((each) => [listIn(each, name)[0] ?? '', list(name)])),
    );
  const [articles, filler] = [list('articles'), list('filler')];
  return {
    articles,
    filler,
    courtesy: list('courtesy'),
    // "no" is Portuguese for "in the".
    negations: list('negations').filter((word) => !articles.includes(word) && !filler.includes(word)),
    go: list('go'),
    door: list('door'),
    ways: Object.fromEntries(WAYS.map((way) => [way, list(way)])),
    directions: WAYS.flatMap(list),
    endings: list('endings'),
    attack: list('attack'),
    hit: list('hit'),
    take: list('take'),
    asides: byFirst('back', 'force', 'leave', 'hint', 'skip', 'give-up'),
    synonyms: byFirst('flee', 'guard', 'pockets'),
    buttons: { undo: list('undo'), map: list('map'), restart: list('restart') },
    introductions: list('introductions'),
    afterName: list('after-name'),
    answering: list('answering'),
    yes: list('yes'),
    no: list('no'),
    startOver: list('start-over'),
    numbers: list('numbers'),
  };
}

/** The words that carry the meaning. A last letter does, as in "goblin a". */
export function withoutFiller(said: string[], { articles, filler, courtesy }: ReplyWords): string[] {
  const isLastLetter = (word: string, at: number): boolean => word.length === 1 && at > 0 && at === said.length - 1;
  return said.filter(
    (word, at) => isLastLetter(word, at) || ![articles, filler, courtesy].some((list) => list.includes(word)),
  );
}

/** "please" alone is kept, since it may be what a move says. */
export function withoutCourtesy(said: string[], { courtesy }: ReplyWords): string[] {
  const rest = said.filter((word) => !courtesy.includes(word));
  return rest.length > 0 ? rest : said;
}

/** Whether a reply is one of some phrases, however politely. */
export function saysOneOf(reply: string, phrases: string[], words: ReplyWords): boolean {
  return phrases.includes(withoutCourtesy(wordsOf(reply), words).join(' '));
}

export function spellsNumber(said: string[], words: ReplyWords): boolean {
  const meant = withoutFiller(said, words);
  return meant.length > 0 && meant.every((word) => words.numbers.includes(word));
}

/** The one word that is left of "go through the left door", if only one is. */
export function wayIn(said: string[], words: ReplyWords): string | undefined {
  const rest = withoutFiller(said, words).filter((word) => !words.go.includes(word) && !words.door.includes(word));
  return rest.length === 1 ? rest[0] : undefined;
}
