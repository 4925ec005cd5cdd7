import type { Say } from '../../locales/index.js';
import { parseRules, PING_PONG, type ParsedRules, type Rule } from '../../pingpong/rules.js';
import { fold } from '../../text/fold.js';

// Three rules make eight buttons, and four would make sixteen.
const MAX_RULES = 3;
const LONGEST_CALL = 80;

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

/** The number in a text that holds nothing else. */
export function numberIn(text: string): number | undefined {
  return /^(\d+|\d{1,3}( \d{3})+)$/.test(fold(text)) ? Number(keyOf(text)) : undefined;
}

function spell(rules: Rule[]): string {
  return rules.map(({ divisor, word }) => `${divisor}=${word}`).join('; ');
}
