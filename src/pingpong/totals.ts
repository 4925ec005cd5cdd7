import { lcm } from './count.js';
import type { Rule } from './rules.js';

export interface Total {
  /** The rules that apply, and no others. Empty for the plain numbers. */
  rules: Rule[];
  count: bigint;
}

/** How often each combination of words comes up in 1 to `last`, by inclusion and exclusion. */
export function totals(last: bigint, rules: Rule[]): Total[] {
  // Bit i of a combination's index says whether rule i is in it.
  const combinations = Array.from({ length: 2 ** rules.length }, (_, bits): Total => {
    const chosen = rules.filter((_, at) => bits & (1 << at));
    return { rules: chosen, count: last / chosen.reduce((period, { divisor }) => lcm(period, divisor), 1n) };
  });
  // So far each counts "at least these". Take out, a rule at a time, the terms that have that rule too.
  for (const at of rules.keys()) {
    for (const [bits, total] of combinations.entries()) {
      if (!(bits & (1 << at))) total.count -= combinations[bits | (1 << at)]?.count ?? 0n;
    }
  }
  return combinations;
}

/** The size in UTF-8 of the count to `last` with one separator after each term, without writing it. */
export function fileSize(last: bigint, rules: Rule[]): bigint {
  const encoder = new TextEncoder();
  const [, ...worded] = totals(last, rules);
  let size = last;
  for (const { rules: chosen, count } of worded) {
    size += count * BigInt(encoder.encode(chosen.map(({ word }) => word).join('-')).length);
  }
  // Each plain number has one digit for every power of ten that it reaches.
  const plainUpTo = (n: bigint): bigint => totals(n, rules)[0]?.count ?? 0n;
  const plain = plainUpTo(last);
  for (let power = 1n; power <= last; power *= 10n) size += plain - plainUpTo(power - 1n);
  return size;
}

/** The furthest count whose file fits in `bytes`. */
export function furthestWithin(bytes: number, rules: Rule[]): bigint {
  let [fits, tooFar] = [0n, BigInt(bytes) + 1n];
  while (tooFar - fits > 1n) {
    const middle = (fits + tooFar) / 2n;
    if (fileSize(middle, rules) <= bytes) fits = middle;
    else tooFar = middle;
  }
  return fits;
}
