import { sayIn, type Say } from '../../locales/index.js';
import { countCharacters } from '../../text/cut.js';
import { fold, foldLetters, wordsOf } from '../../text/fold.js';
import { shield } from '../../text/shield.js';
import { hasVisibleText, isPiledUp, tidy } from '../../text/typed.js';
import { explainNumberFault, formatNumber, parseWholeNumber } from '../../text/whole-number.js';
import { wordList } from '../../text/word-lists.js';
import type { Input, Question, Scene } from '../game.js';

export type Checked = { ok: true; input: Input } | { ok: false; explanation: string };

// In words.
const LONGEST_INTRODUCTION = 6;

/** Checks what a player typed against the question, and makes it safe to hand to a game. */
export function readAnswer(question: Question, typed: string, say: Say = sayIn()): Checked {
  if (question.kind === 'number') {
    const bounds = { min: BigInt(question.min), max: BigInt(question.max) };
    const parsed = parseWholeNumber(typed, bounds, say);
    if (parsed.ok) return { ok: true, input: { kind: 'answer', value: Number(parsed.value) } };
    return { ok: false, explanation: explainNumberFault(parsed.reason, bounds, say) };
  }

  const text = tidy(typed);
  if (!hasVisibleText(text)) return { ok: false, explanation: say('answer-blank') };
  const length = countCharacters(text);
  if (length > question.maxLength) {
    return { ok: false, explanation: say('answer-too-long', { length, max: question.maxLength }) };
  }
  if (isPiledUp(text)) return { ok: false, explanation: say('answer-piled-up') };
  return { ok: true, input: { kind: 'answer', value: shield(text) } };
}

export function takesCommands({ question }: Scene): boolean {
  return question?.kind === 'command';
}

/** The limits of an answer, in a few words. */
export function describeAnswer(question: Question, say: Say): string {
  if (question.kind !== 'number') return say('answer-text-limit', { max: question.maxLength });
  const { language } = say;
  return say('answer-number-limits', {
    min: formatNumber(question.min, language),
    max: formatNumber(question.max, language),
  });
}

/** Whether two answers differ only as typing does. One that is all punctuation has nothing else to go by. */
export function sameAnswer(one: string, other: string): boolean {
  return (fold(one) || foldLetters(one)) === (fold(other) || foldLetters(other));
}

/** The name in "My name is Marty." and in 太郎です, or else the whole reply. */
export function nameIn(reply: string, say: Say): string {
  // In Japanese a particle comes before the name, and no space.
  const gaps = [...reply.matchAll(/\s+|(?<=\p{Script=Hiragana})/gu)].slice(0, LONGEST_INTRODUCTION);
  const after = (index: number): string =>
    reply
      .slice(index)
      .trim()
      .replace(/^、|[.!。！]$|(?<=\p{L}) \p{Extended_Pictographic}\S*$/gu, '');
  const gap = gaps.findLast(
    ({ index }) =>
      after(index) &&
      [...wordList(say, 'introductions')].some((each) =>
        ` ${wordsOf(reply.slice(0, index)).join(' ')}`.endsWith(` ${each}`),
      ),
  );
  // "Sam, at your service", but not "Sam Jones, Jr."
  const name = (gap ? after(gap.index) : reply).replace(/(?<=\S), \p{Ll}{2}.*$/u, '');
  const [, polite, last = ''] = /^(.*[^,\s]),? (\p{Ll}+)[.!]?$/u.exec(name.trim()) ?? [];
  if (polite && wordList(say, 'courtesy').has(last)) return polite;
  const bare = name.trim().replace(/[.!。！]$/, '');
  const closing = [...wordList(say, 'after-name')]
    .map((each) => each.replaceAll(' ', ''))
    .find((each) => bare.endsWith(each));
  return (closing && bare.slice(0, -closing.length)) || name;
}
