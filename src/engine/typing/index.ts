// What a game may use to answer typed words.
import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';
import { isQuestion } from './clauses.js';
import { SHORTEST_SAFE_SLIP } from './fit.js';
import { matchMoves } from './match.js';
import { isSlipOf } from './stems.js';
import { isFiller, isIn, isSameWord, isSynonym, means, saysOneOf, termsOf, type Term } from './terms.js';

export { isQuestion };

// "go" is no name of a walking stick.
const isOtherName = (said: Term, known: Term): boolean => isSynonym(said, known) && !means(said, 'go');

// "boot" is no slip for "book".
const isSafeSlip = (said: Term, known: Term): boolean =>
  said.text.length >= SHORTEST_SAFE_SLIP && isSlipOf(said.text, known.text);

/** The thing that a noun phrase names best. The earlier one wins a tie. */
export function findNamed<Thing extends { names: string[] }>(
  things: Thing[],
  text: string,
  say: Say,
): Thing | undefined {
  const said = termsOf(text, say, { isLoose: false }).filter(
    (term) => !isFiller(term.text, say) || isIn(say, 'padding', term),
  );
  const weigh = (known: Term): number =>
    Math.max(
      0,
      ...said.map((term) =>
        isSameWord(term, known) ? 4 : isOtherName(term, known) ? 3 : isSafeSlip(term, known) ? 2 : 0,
      ),
    );
  const scoreOf = (name: string): number => {
    const weights = termsOf(name, say, { isLoose: false }).map(weigh);
    const sum = weights.reduce((total, weight) => total + weight, 0);
    // A whole name beats part of a longer one.
    return wordsOf(name).join(' ') === wordsOf(text).join(' ') ? Infinity : sum && sum + Number(!weights.includes(0));
  };
  const scores = things.map(({ names }) => Math.max(0, ...names.map(scoreOf)));
  const best = Math.max(0, ...scores);
  return best > 0 ? things[scores.indexOf(best)] : undefined;
}

/** Whether a reply is one of these commands, with its verb and its object. */
export function saysSurely(phrases: string[], text: string, say: Say): boolean {
  return matchMoves({ text: '', moves: [{ id: '', label: '', words: { phrases } }] }, text, say)?.grade === 'sure';
}

export function opensWith(verbs: string[], text: string, say: Say): boolean {
  const first = termsOf(text, say, { isLoose: false }).find((term) => !isFiller(term.text, say));
  const opening = `${wordsOf(text).join(' ')} `;
  return verbs.some((verb) => {
    const [known, ...rest] = termsOf(verb, say, { isLoose: false });
    if (opening.startsWith(`${wordsOf(verb).join(' ')} `)) return true;
    return first && known && rest.length === 0 && (isSameWord(first, known) || isSynonym(first, known));
  });
}

/** "mirror", from "I think it's a mirror!". Folded. */
export function bareAnswer(text: string, say: Say): string {
  const words = wordsOf(text);
  const isPadding = (word: string): boolean => wordList(say, 'answering').has(word) || isFiller(word, say);
  const [from, to] = [words.findIndex((word) => !isPadding(word)), words.findLastIndex((word) => !isPadding(word))];
  return (from < 0 ? words : words.slice(from, to + 1)).join(' ');
}

/** Whether it is no guess at a riddle. "A mirror?" and "is it a mirror" are guesses. */
export function isChat(text: string, say: Say): boolean {
  const bare = bareAnswer(text, say);
  const terms = termsOf(bare, say);
  return (
    terms.length === 0 ||
    isQuestion(bare, say) ||
    saysOneOf(bare, say, 'yes', 'no', 'chat') ||
    terms.some((term) => isIn(say, 'negations', term) || isIn(say, 'chat', term))
  );
}
