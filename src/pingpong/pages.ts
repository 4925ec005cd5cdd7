import { count, termsPerLine } from './count.js';
import type { Rule } from './rules.js';
import { WRAPPING } from './wrapping.js';

// A longer page would scroll off a phone's screen.
const MOST_LINES = 8n;

export interface Page {
  first: bigint;
  last: bigint;
  perLine: bigint;
  /** Where the neighbouring pages and the final one begin. */
  previous: bigint;
  next: bigint;
  final: bigint;
}

/** The page that opens at `from`, in at most `budget` characters. Pages of one count are all the same length. */
export function pageAt(from: bigint, end: bigint, rules: Rule[], budget: number): Page {
  const fits = (terms: bigint): boolean => longestText(terms, end, rules) <= budget;
  let perLine = termsPerLine(rules);
  while (perLine > 1n && !fits(perLine)) perLine--;
  let size = perLine * MOST_LINES;
  while (size > perLine && !fits(size)) size -= perLine;

  // A page that opens in mid-line still ends with a whole one, so the pattern keeps its columns.
  const lineStart = from - ((from - 1n) % perLine);
  const next = lineStart + size;
  const previous = (lineStart === from ? from : lineStart + perLine) - size;
  return {
    first: from,
    last: next > end ? end : next - 1n,
    perLine,
    previous: previous < 1n ? 1n : previous < from ? previous : lineStart,
    next,
    final: end - ((end - 1n) % size),
  };
}

/** Punctuated so that a narrow screen wraps it only between terms. */
export function pageText({ first, last, perLine }: Page, rules: Rule[]): string {
  return count(first, last, rules, perLine, WRAPPING);
}

/** An upper bound for any run of this many terms. */
function longestText(terms: bigint, end: bigint, rules: Rule[]): bigint {
  const numbers = terms * BigInt(String(end).length + WRAPPING.comma.length);
  return rules.reduce(
    (sum, { divisor, word }) => sum + ((terms + divisor - 1n) / divisor) * BigInt(word.length + WRAPPING.hyphen.length),
    numbers,
  );
}
