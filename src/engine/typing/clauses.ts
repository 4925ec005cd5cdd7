import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';

const CLAUSE_END = /[,.;:!?…—–、。！？\n]+|\s-\s/u;

/** The parts of a reply between its punctuation and its conjunctions. */
export function clausesOf(text: string, say: Say): string[] {
  const isJoint = (piece: string): boolean => wordList(say, 'conjunctions').has(wordsOf(piece).join(' '));
  return text.split(CLAUSE_END).flatMap((part) =>
    part
      .split(/\s+/)
      .map((piece) => (isJoint(piece) ? '\n' : piece))
      .join(' ')
      .split('\n'),
  );
}

export function isQuestion(text: string, say: Say): boolean {
  const opens = (part: string): boolean =>
    [1, 2].some((length) => wordList(say, 'questions').has(wordsOf(part).slice(0, length).join(' ')));
  return /[?？¿]/.test(text) || text.split(CLAUSE_END).some(opens);
}
