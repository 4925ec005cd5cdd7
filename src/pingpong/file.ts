import { count, termsPerLine } from './count.js';
import type { Rule } from './rules.js';
import { fileSize } from './totals.js';

const LINES_AT_A_TIME = 500n;

/** The whole count as UTF-8, written in pieces so that only the file itself is ever held. */
export function countFile(end: bigint, rules: Rule[]): Uint8Array {
  const bytes = new Uint8Array(Number(fileSize(end, rules)));
  const encoder = new TextEncoder();
  const perLine = termsPerLine(rules);
  const step = perLine * LINES_AT_A_TIME;
  let offset = 0;
  for (let first = 1n; first <= end; first += step) {
    const last = first + step > end ? end : first + step - 1n;
    offset += encoder.encodeInto(`${count(first, last, rules, perLine)}\n`, bytes.subarray(offset)).written;
  }
  return bytes;
}
