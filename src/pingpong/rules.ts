import type { Facts, Say, MessageId } from '../locales/index.js';
import { countCharacters, shorten } from '../text/cut.js';
import { literal } from '../text/shield.js';
import { tidy, hasVisibleText, isPiledUp } from '../text/typed.js';
import { explainNumberFault, parseWholeNumber } from '../text/whole-number.js';

export interface Rule {
  divisor: bigint;
  word: string;
}

/** `explanation` is markdown. */
export type ParsedRules = { ok: true; rules: Rule[] } | { ok: false; explanation: string };

export const PING_PONG: Rule[] = [
  { divisor: 3n, word: 'Ping' },
  { divisor: 5n, word: 'Pong' },
];
export const COUNTABLE = { min: 1n, max: 10n ** 30n };

const MAX_RULES = 6;
const MAX_WORD = 20;
// Twenty of the longest emoji, six times over, would leave no room on a page.
const MAX_WORD_UNITS = 120;

/** Reads `3=Fizz, 5=Buzz`. Where several words apply, they come in the order written. */
export function parseRules(typed: string, say: Say, most: number = MAX_RULES): ParsedRules {
  const parts = tidy(typed)
    .replaceAll('＝', '=')
    // Rules are split at a comma or semicolon that is not inside a number, or at a space before the next rule.
    .split(/(?<!(?:^|[,;] ?)[\d,]*\d),|,(?!\d{3}\D)|[;，]|(?<==[^=,;]*[^=,; ]) (?=\d+ ?=)/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length === 0) return { ok: false, explanation: say('rules-none') };
  if (parts.length > most) {
    return { ok: false, explanation: say('rules-too-many', { count: parts.length, most }) };
  }

  const rules: Rule[] = [];
  for (const part of parts) {
    const rule = parseRule(part, rules, say);
    if (typeof rule === 'string') return { ok: false, explanation: rule };
    rules.push(rule);
  }
  return { ok: true, rules };
}

function parseRule(part: string, earlier: Rule[], say: Say): Rule | string {
  const refuse = (id: MessageId, facts?: Facts): string =>
    say(id, { place: earlier.length + 1, rule: literal(shorten(part, 60)), ...facts });
  const [number = '', word, ...more] = part.split('=').map((side) => side.trim());
  if (word === undefined || more.length > 0) return refuse('rules-no-equals');
  const divisor = parseWholeNumber(number, COUNTABLE, say);
  if (!divisor.ok && divisor.reason === 'not-a-number') return refuse('rules-no-number');
  if (!divisor.ok) return refuse('rules-bad-number', { reason: explainNumberFault(divisor.reason, COUNTABLE, say) });
  if (earlier.some((rule) => rule.divisor === divisor.value)) return refuse('rules-repeated');
  if (!hasVisibleText(word)) return refuse('rules-no-word');
  if (countCharacters(word) > MAX_WORD) return refuse('rules-long-word', { most: MAX_WORD });
  if (word.length > MAX_WORD_UNITS || isPiledUp(word)) return refuse('rules-elaborate-word');
  return { divisor: divisor.value, word };
}
