// Numbers as people type them: among other words, or spelled out.
import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';
import { isFiller, means, termsOf, type Term } from './terms.js';

// Only words and their punctuation, so that no sign, decimal mark or unit is dropped with them.
const AROUND_NUMBER =
  /^([\p{L}\p{M}\s'’,:]*[\s\p{Script=Hiragana}])?([-+−]?\p{Nd}(?:.*\p{Nd})?)([\p{L}\p{M}\s,\p{Sentence_Terminal}]*)$/u;

/** The place in the list that "2", "two" and "take the second one" name. */
export function positionIn(reply: string, say: Say): number | undefined {
  const terms = termsOf(reply, say).filter((term) => !means(term, 'option', 'go', 'take'));
  const [first, second, ...others] = terms;
  const isAlone =
    !second || (second.text === 'one' && others.length === 0 && /(?:st|[nr]d|th)$/.test(first?.text ?? ''));
  return first && isAlone ? valueOf(first) : undefined;
}

/** The number in "it's 75" or "seventy-five", or else the whole reply: any other word may change it, as in "not 75". */
export function numberIn(reply: string, say: Say): string {
  const isPadding = (word: string): boolean =>
    wordList(say, 'answering').has(word) || (isFiller(word, say) && !wordList(say, 'negations').has(word));
  if (!/\p{Nd}/u.test(reply)) return spelledOut(termsOf(reply, say).filter(({ text }) => !isPadding(text))) ?? reply;
  const [, before = '', number = '', after = ''] = AROUND_NUMBER.exec(reply.trim()) ?? [];
  const around = wordsOf(`${before} ${after}`);
  return around.length > 0 && around.every(isPadding) ? number : reply;
}

/** Below a thousand, and only with its parts in falling order: "one two" and "nineteen eighty" are no sums. */
function spelledOut(terms: Term[]): string | undefined {
  let [total, room] = [0, 1000];
  for (const term of terms) {
    const value = valueOf(term);
    const isHundreds = value === 100 && total > 0 && total < 10;
    if (value === undefined || (value >= room && !isHundreds)) return undefined;
    total = isHundreds ? total * 100 : total + value;
    room = value === 100 ? 100 : value >= 20 ? 10 : 0;
  }
  return terms.length > 0 ? String(total) : undefined;
}

function valueOf({ text, senses }: Term): number | undefined {
  const digits = [text, ...senses].find((each) => /^\d+$/.test(each));
  return digits === undefined ? undefined : Number(digits);
}
