import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList, type ListName } from '../../text/word-lists.js';

const CLAUSE_END = /[,.;:!?…—–、。！？\n]+|\s-\s/u;

export interface Clause {
  text: string;
  /** It and the clauses that conjunctions join to its front, whose doubt it shares: "I might stay and fight". */
  withLeadUp: string;
  /** The punctuation after it. */
  end: string;
}

/** The parts of a reply between its punctuation and its conjunctions. */
export function clausesOf(text: string, say: Say): Clause[] {
  const isJoint = (piece: string): boolean => wordList(say, 'conjunctions').has(wordsOf(piece).join(' '));
  const ends = text.match(new RegExp(CLAUSE_END, 'gu')) ?? [];
  return text.split(CLAUSE_END).flatMap((part, index) => {
    const pieces = part.split(/\s+/).map((piece) => (isJoint(piece) ? '\n' : piece));
    const joined = pieces.join(' ').split('\n');
    return joined.map((clause, at) => ({
      text: clause,
      withLeadUp: joined.slice(0, at + 1).join(' '),
      end: at === joined.length - 1 ? (ends[index] ?? '') : '',
    }));
  });
}

/** The choice in a reply that also gives a reason: "the note says sweep, so broom", or "broom because of the note". */
export function conclusionOf(text: string, say: Say): string | undefined {
  const pieces = text.split(/\s+|(?==)|(?<==)/);
  const isOf = (name: ListName, piece = ''): boolean => wordList(say, name).has(wordsOf(piece).join(' '));
  // The "so" of "you are so right" concludes nothing.
  const so = pieces.findLastIndex(
    (piece, at) =>
      piece === '=' ||
      (isOf('so', piece) && at > 0 && !isOf('hedges', pieces[at - 1]) && (at > 1 || /\p{N}/u.test(pieces[0] ?? ''))),
  );
  const because = pieces.findIndex((piece, at) => at > Math.max(so, 0) && isOf('because', piece));
  return so < 0 && because < 0 ? undefined : pieces.slice(so + 1, because < 0 ? undefined : because).join(' ');
}

export function isQuestion(text: string, say: Say): boolean {
  const opens = (part: string): boolean => {
    const words = wordsOf(part);
    // "wait is it on fire".
    const from = Number(wordList(say, 'interjections').has(words[0] ?? ''));
    return [1, 2].some((length) => wordList(say, 'questions').has(words.slice(from, from + length).join(' ')));
  };
  return /[?？¿]/.test(text) || text.split(CLAUSE_END).some(opens);
}
