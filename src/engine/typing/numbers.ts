// Numbers as people type them: among other words, or spelled out.
import type { Say } from '../../locales/index.js';
import { wordList } from '../../text/word-lists.js';
import { clausesOf, isQuestion } from './clauses.js';
import { isFiller, isIn, means, termsOf, type Term } from './terms.js';

// Only words and their punctuation, so that no sign, decimal mark or per cent is dropped with them.
const AROUND_NUMBER =
  /^([\p{L}\p{M}\s'’,:]*[\s\p{Script=Hiragana}])?([-+−]?\p{Nd}(?:[\p{Nd},.\s]*\p{Nd})?)([\p{L}\p{M}\s,'’°\p{Sentence_Terminal}]*)$/u;
// More than this around a number is a remark that has a number in it.
const MOST_OTHER_WORDS = 3;

/** The place in the list that "2", "two" and "take the second one" name. */
export function positionIn(reply: string, say: Say): number | undefined {
  const terms = termsOf(reply, say).filter(
    (term) => !means(term, 'option', 'go', 'take') && !isIn(say, 'padding', term),
  );
  const [first, second, ...others] = terms;
  const isAlone =
    !second || (second.text === 'one' && others.length === 0 && /(?:st|[nr]d|th)$/.test(first?.text ?? ''));
  return first && isAlone ? valueOf(first) : undefined;
}

/** The number in "set it to 75" or "seventy-five", or else the whole reply, since some words change it: "not 75", "75k". */
export function numberIn(reply: string, say: Say): string {
  const isPadding = (word: string): boolean => wordList(say, 'answering').has(word) || isFiller(word, say);
  const [, before = '', digits, after = ''] = AROUND_NUMBER.exec(reply.trim()) ?? [];
  const terms = termsOf(digits ? `${before} ${after}` : reply, say).filter(({ text }) => !isPadding(text));
  const spelled = digits ? [] : terms.filter((term) => isIn(say, 'numbers', term) && valueOf(term) !== undefined);
  const others = terms.filter((term) => !spelled.includes(term));
  // "one" is too often no number: "one moment", "that one".
  const isVague = others.length > 0 && spelled.length === 1 && spelled.every((term) => valueOf(term) === 1);
  // One word after a number may be its unit. In "88 miles an hour" the number is of something else.
  const isOfOther = termsOf(after, say).filter(({ text }) => !isPadding(text)).length > 1;
  if (isOfOther || others.length > MOST_OTHER_WORDS || others.some((term) => changesNumber(term, say)) || isVague)
    return reply;
  return digits ?? spelledOut(spelled) ?? reply;
}

/** The answer in "1969, I want to see the moon landing": a clause of digits, and a remark that leaves it alone. */
export function leadingNumber(reply: string, say: Say): string | undefined {
  const [first, ...rest] = clausesOf(reply, say);
  const digits = /^\d+(?=,? )/.exec(reply.trim())?.[0];
  const remark = rest.flatMap(({ text }) => termsOf(text, say));
  const isLeftAlone = remark.length > 1 && !remark.some((term) => changesNumber(term, say)) && !isQuestion(reply, say);
  return isLeftAlone && digits === first?.text.trim() ? digits : undefined;
}

/** The last number in a sentence such as "1920, no wait, 2150", which is worth asking about. */
export function mentionedNumber(reply: string, say: Say): string | undefined {
  const pieces = reply.trim().split(/[,.!?]*(?:\s+|$)/);
  const at = pieces.findLastIndex((piece) => /\p{N}/u.test(piece));
  const [before = '', digits = '', after = ''] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  const isChanged = /^\d+$/.test(before) || termsOf(`${before} ${after}`, say).some((term) => scalesNumber(term, say));
  return termsOf(reply, say).length > 2 && /^\d+$/.test(digits) && !isChanged ? digits : undefined;
}

function scalesNumber(term: Term, say: Say): boolean {
  return /^(?:[km]|bce?|ago|minus)$/.test(term.text) || isIn(say, 'numbers', term);
}

function changesNumber(term: Term, say: Say): boolean {
  return (
    scalesNumber(term, say) ||
    /\p{N}/u.test(term.text) ||
    (['negations', 'hedges', 'questions', 'chat'] as const).some((name) => isIn(say, name, term))
  );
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
