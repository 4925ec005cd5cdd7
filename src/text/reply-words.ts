/** Every word that reading a reply has to know. Each is written as `fold` gives it. */
export interface ReplyWords {
  /** Open the name of a thing or a place. They are filler too. */
  articles: string[];
  /** Say nothing about which move is meant. */
  filler: string[];
  go: string[];
  /** Each way that a door can lead, in full and in short. */
  directions: string[];
  attack: string[];
  /** Mean `attack` only on a hostile move: nobody attacks by choosing "Hit the road". */
  hit: string[];
  /** What is a move rather than an answer, where a question has beside it a move with the key in its label. */
  asides: Record<string, string[]>;
  /** What numbers are spelled with. */
  numbers: string[];
}

export const ENGLISH: ReplyWords = {
  articles: ['a', 'an', 'the'],
  filler: ['and', 'at', 'for', 'i', 'is', 'it', 'my', 'of', 'please', 'to', 'with'],
  go: ['go', 'head', 'move', 'walk'],
  directions: ['north', 'south', 'east', 'west', 'left', 'right', 'n', 's', 'e', 'w', 'l', 'r'],
  attack: ['attack', 'fight'],
  hit: ['hit'],
  asides: {
    back: ['back', 'go back', 'turn back', 'leave', 'cancel'],
    force: ['force', 'force it', 'force it open', 'force door', 'force the door', 'force lock', 'force the lock'],
    leave: ['leave', 'leave it'],
    hint: ['hint'],
    skip: ['skip', 'skip it'],
    'give up': ['give up', 'i give up'],
  },
  numbers: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
    dozen`.split(/\s+/),
};

/** The words that carry the meaning. A last letter does, as in "goblin a". */
export function withoutFiller(said: string[], { articles, filler }: ReplyWords): string[] {
  const isLastLetter = (word: string, at: number): boolean => word.length === 1 && at > 0 && at === said.length - 1;
  return said.filter((word, at) => isLastLetter(word, at) || !(articles.includes(word) || filler.includes(word)));
}

export function spellsNumber(said: string[], words: ReplyWords): boolean {
  const meant = withoutFiller(said, words);
  return meant.length > 0 && meant.every((word) => words.numbers.includes(word));
}
