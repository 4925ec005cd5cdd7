import { PING_PONG, type Rule } from './rules.js';

const LONGEST_LINE = 21n;
const USUAL_LINE = 10n;

/** What stands between two terms of a line, and between two words of a term. */
export interface Punctuation {
  comma: string;
  hyphen: string;
}

const PLAIN: Punctuation = { comma: ',', hyphen: '-' };

export function term(n: bigint | number, rules: Rule[] = PING_PONG, { hyphen } = PLAIN): string {
  const words = rules.filter(({ divisor }) => BigInt(n) % divisor === 0n).map(({ word }) => word);
  return words.join(hyphen) || String(n);
}

/** Terms `first` to `last`, with a new line after every multiple of `perLine`. */
export function count(first: bigint, last: bigint, rules: Rule[], perLine: bigint, marks = PLAIN): string {
  let text = '';
  for (let n = first; n <= last; n++)
    text += term(n, rules, marks) + (n === last ? '' : n % perLine === 0n ? '\n' : marks.comma);
  return text;
}

/** A length at which the pattern repeats, for as many of the smaller divisors as fit a line. */
export function termsPerLine(rules: Rule[]): bigint {
  const period = rules
    .map(({ divisor }) => divisor)
    .sort((a, b) => (a < b ? -1 : 1))
    .reduce((sofar, divisor) => (lcm(sofar, divisor) <= LONGEST_LINE ? lcm(sofar, divisor) : sofar), 1n);
  return period >= USUAL_LINE ? period : period * ((USUAL_LINE + 2n) / period);
}

export function lcm(a: bigint, b: bigint): bigint {
  let [x, y] = [a, b];
  while (y > 0n) [x, y] = [y, x % y];
  return (a / x) * b;
}
