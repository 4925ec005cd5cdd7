import type { Say } from '../../locales/index.js';
import { parseRules, PING_PONG, type ParsedRules, type Rule } from '../../pingpong/rules.js';
import { fold, wordsOf } from '../../text/fold.js';

// Three rules make eight buttons, and four would make sixteen.
const MAX_RULES = 3;
const LONGEST_CALL = 80;
const CUSTOM_EMOJI = /<a?:\w+:\d+>/g;
// Ping and pong are English words too, as in "ping me later" and "ping pong, anyone?".
const IN_A_SENTENCE = /^(?:me|us|him|her|them|the|my|is|was|anyone)$/;
// "100%", "8)", "<3", "+1" and a mention have digits, and count nothing.
const NO_COUNT = /^\S*?(?:[-+−#$€£<@&:^]\p{N}|\p{N}[%()$€£])/u;

/** The id of the move that calls the number itself. Any other's is its words. */
export const NUMBER = '0';

/** Reads `/pingpong`'s rules, and refuses those whose calls could not be told apart. */
export function parseRallyRules(typed: string, say: Say): ParsedRules {
  const parsed = parseRules(typed, say, MAX_RULES);
  if (!parsed.ok) return parsed;
  const calls = wordCalls(parsed.rules);
  if (new Set(calls.map(keyOf)).size < calls.length || calls.some((call) => numberIn(call) !== undefined))
    return { ok: false, explanation: say('rally-rules-alike') };
  return calls.some((call) => call.length > LONGEST_CALL)
    ? { ok: false, explanation: say('rally-rules-long') }
    : parsed;
}

/** A rally's seed is its rules. The usual ones have none, and so are the only ones that rank. */
export function seedFor(rules: Rule[]): string | undefined {
  return spell(rules) === spell(PING_PONG) ? undefined : spell(rules);
}

/** Every combination, even one that never comes up: leaving it out would be a clue. Single words come first. */
export function wordCalls(rules: Rule[]): string[] {
  return rules
    .reduce<string[][]>((sofar, { word }) => [...sofar, ...sofar.map((words) => [...words, word])], [[]])
    .slice(1)
    .sort((a, b) => a.length - b.length)
    .map((words) => words.join('-'));
}

/** Normalises a call, giving the same key for "Ping-Pong", "ping pong" and "pingpong!". */
export function keyOf(text: string): string {
  return fold(text).replaceAll(' ', '') || text.trim();
}

/** A call at the start of a text, and whether words or emoji follow it. */
interface Opening {
  call: string | number;
  hasChat: boolean;
}

/** The longest call that a text begins with, so that "ping pong, yay" is not Ping. */
export function openingCall(text: string, rules: Rule[]): Opening | undefined {
  const words = new Map(wordCalls(rules).map((call) => [keyOf(call), call]));
  const mayCount = !NO_COUNT.test(text.replace(CUSTOM_EMOJI, ' ').trim());
  const callIn = (part: string): Opening['call'] | undefined =>
    words.get(keyOf(part)) ?? (mayCount ? numberIn(part) : undefined);
  const whole = callIn(text);
  if (whole !== undefined) return { call: whole, hasChat: false };

  const pieces = fold(text.replace(CUSTOM_EMOJI, ' ☺ '))
    .split(' ')
    .flatMap((piece) => (isWord(piece) ? wordsOf(piece) : piece));
  for (let end = Math.min(pieces.length, LONGEST_CALL); end > 0; end--) {
    const call = callIn(pieces.slice(0, end).join(' '));
    if (call === undefined) continue;
    const rest = pieces.slice(end).filter(isWord);
    // "2.5", "2:30" and "2 + 2" begin with no call.
    if (typeof call === 'number' && /^\d/.test(rest[0] ?? '')) return undefined;
    return typeof call === 'string' && IN_A_SENTENCE.test(rest[0] ?? '') ? undefined : { call, hasChat: true };
  }
  return undefined;
}

function isWord(piece: string): boolean {
  return /[\p{L}\p{N}]/u.test(piece);
}

/** The number in a text that holds nothing else. */
function numberIn(text: string): number | undefined {
  return /^(\d+|\d{1,3}( \d{3})+)$/.test(fold(text)) ? Number(keyOf(text)) : undefined;
}

function spell(rules: Rule[]): string {
  return rules.map(({ divisor, word }) => `${divisor}=${word}`).join('; ');
}
