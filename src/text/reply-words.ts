import { wordsOf } from './fold.js';

/** Every word that reading a reply has to know. Each is written as `fold` gives it. */
export interface ReplyWords {
  /** Open the name of a thing or a place. They are filler too. */
  articles: string[];
  /** Say nothing about which move is meant. */
  filler: string[];
  /** Filler that is no part of a number, a shortcut or an aside either. */
  courtesy: string[];
  /** Turn a label into its opposite, so a reply may not leave them out. */
  negations: string[];
  go: string[];
  /** Each way that a door can lead, in full and in short. */
  directions: string[];
  attack: string[];
  /** Mean `attack` only on a hostile move: nobody attacks by choosing "Hit the road". */
  hit: string[];
  /** What is a move rather than an answer, where a question has beside it a move with the key in its label. */
  asides: Record<string, string[]>;
  /** Other names for the move that opens with the key. */
  synonyms: Record<string, string[]>;
  /** What people type for the controls that are buttons only. */
  buttons: Record<'undo' | 'map' | 'restart', string[]>;
  /** Come before a name in a sentence. */
  introductions: string[];
  yes: string[];
  no: string[];
  /** What numbers are spelled with. */
  numbers: string[];
}

export const ENGLISH: ReplyWords = {
  articles: ['a', 'an', 'the'],
  filler: ['and', 'at', 'for', 'i', 'is', 'it', 'my', 'of', 'to', 'with'],
  courtesy: ['please', 'pls', 'plz'],
  negations: ['no', 'not', 'never', 'dont', 'cant', 'cannot', 'wont', 'didnt', 'doesnt', 'isnt', 'without'],
  go: ['go', 'head', 'move', 'walk'],
  directions: ['north', 'south', 'east', 'west', 'left', 'right', 'n', 's', 'e', 'w', 'l', 'r'],
  attack: ['attack', 'fight'],
  hit: ['hit', 'kill'],
  asides: {
    back: ['back', 'go back', 'turn back', 'leave', 'cancel'],
    force: ['force', 'force it', 'force it open', 'force door', 'force the door', 'force lock', 'force the lock'],
    leave: ['leave', 'leave it'],
    hint: ['hint', 'a hint', 'give me a hint'],
    skip: ['skip', 'skip it'],
    'give up': ['give up', 'i give up'],
  },
  synonyms: {
    flee: ['run', 'run away', 'escape', 'retreat'],
    pockets: ['inventory', 'inv', 'items'],
  },
  buttons: { undo: ['undo'], map: ['map', 'show map'], restart: ['restart', 'start over', 'start again'] },
  introductions: ['my name is', 'my names', 'the name is', 'the names', 'call me'],
  yes: ['yes', 'y', 'yeah', 'yep', 'yes start over', 'start over'],
  no: ['no', 'n', 'nope', 'cancel', 'keep playing'],
  numbers: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
    dozen`.split(/\s+/),
};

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
