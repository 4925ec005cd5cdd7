import { countCharacters, shorten } from '../text/cut.js';
import { literal } from '../text/shield.js';
import { tidy, hasVisibleText, isPiledUp } from '../text/typed.js';
import { explainNumberFault, parseWholeNumber } from '../text/whole-number.js';

export interface Rule {
  divisor: bigint;
  word: string;
}

/** An explanation is markdown. */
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
const EXAMPLE = 'Write rules like `3=Fizz, 5=Buzz`.';

/** Reads `3=Fizz, 5=Buzz`. Where several words apply, they come in the order written. */
export function parseRules(typed: string): ParsedRules {
  const parts = tidy(typed)
    .replaceAll('＝', '=')
    // Rules part at a comma or semicolon that is not inside a number, or at a space before the next rule.
    .split(/(?<!(?:^|[,;] ?)[\d,]*\d),|,(?!\d{3}\D)|[;，]|(?<==[^=,;]*[^=,; ]) (?=\d+ ?=)/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length === 0) return { ok: false, explanation: `There is no rule in that. ${EXAMPLE}` };
  if (parts.length > MAX_RULES) {
    return { ok: false, explanation: `That is ${parts.length} rules, and the most is ${MAX_RULES}.` };
  }

  const rules: Rule[] = [];
  for (const [index, part] of parts.entries()) {
    const rule = parseRule(part, rules);
    if (typeof rule === 'string')
      return { ok: false, explanation: `Rule ${index + 1}, “${literal(shorten(part, 60))}”: ${rule}` };
    rules.push(rule);
  }
  return { ok: true, rules };
}

function parseRule(part: string, earlier: Rule[]): Rule | string {
  const [number = '', word, ...more] = part.split('=').map((side) => side.trim());
  if (word === undefined || more.length > 0) return `it needs one = between a number and a word. ${EXAMPLE}`;
  const divisor = parseWholeNumber(number, COUNTABLE);
  if (!divisor.ok && divisor.reason === 'not-a-number') return `it needs a number before the =. ${EXAMPLE}`;
  if (!divisor.ok) return explainNumberFault(divisor.reason, COUNTABLE);
  if (earlier.some((rule) => rule.divisor === divisor.value)) return 'that number already has a rule.';
  if (!hasVisibleText(word)) return 'it needs a word after the =.';
  if (countCharacters(word) > MAX_WORD) return `a word may have up to ${MAX_WORD} characters.`;
  if (word.length > MAX_WORD_UNITS || isPiledUp(word)) return 'that word is too elaborate. Use fewer emoji or accents.';
  return { divisor: divisor.value, word };
}
