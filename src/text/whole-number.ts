import { plainDigits, wordsOf } from './fold.js';
import { ENGLISH, spellsNumber, type ReplyWords } from './reply-words.js';

export type NumberFault = 'not-a-number' | 'in-words' | 'fraction' | 'unclear-separator' | 'too-small' | 'too-large';
export type ParsedNumber = { ok: true; value: bigint } | { ok: false; reason: NumberFault };

export interface Bounds {
  min: bigint;
  max: bigint;
}

// Far above every limit that Parlor has, and small enough that `1e999999999` is never computed.
const MAX_DIGITS = 100;
// Phones add one, and French sets it off with a space.
const FULL_STOP = /(?<=\d) ?[\p{Sentence_Terminal}…]+$/u;

/** Reads a whole number as people type it, and never guesses at one that could mean two things. */
export function parseWholeNumber(typed: string, bounds: Bounds, words: ReplyWords = ENGLISH): ParsedNumber {
  const [, sign, body = ''] = /^([+-]?)(.*)$/s.exec(toAscii(typed).trim().replace(FULL_STOP, '')) ?? [];
  const size = magnitude(body);
  if (size === 'not-a-number' && spellsNumber(wordsOf(body), words)) return { ok: false, reason: 'in-words' };
  if (size === 'too-large' && sign === '-') return { ok: false, reason: 'too-small' };
  if (typeof size === 'string') return { ok: false, reason: size };

  const value = sign === '-' ? -size : size;
  if (value < bounds.min) return { ok: false, reason: 'too-small' };
  if (value > bounds.max) return { ok: false, reason: 'too-large' };
  return { ok: true, value };
}

export function explainNumberFault(reason: NumberFault, { min, max }: Bounds): string {
  const sentences: Record<NumberFault, string> = {
    'not-a-number': 'Please enter a number and try again!',
    'in-words': 'Please write the number in digits, such as 7.',
    fraction: 'That has a decimal point. Please enter a whole number.',
    'unclear-separator':
      'That separator could mark decimals or thousands. Please enter a whole number in plain digits, such as 1000.',
    'too-small': `That number is too small: the least is ${formatNumber(min)}.`,
    'too-large': `That number is too large: the most is ${formatNumber(max)}.`,
  };
  return sentences[reason];
}

/** Groups thousands from five digits up, so that years look like years. */
export function formatNumber(value: bigint | number): string {
  return value > -10_000 && value < 10_000 ? String(value) : value.toLocaleString('en-US');
}

function magnitude(body: string): bigint | NumberFault {
  if (/^\d+$/.test(body)) return scaled(body, 0);
  if (/^[1-9]\d{0,2}([, _'])\d{3}(?:\1\d{3})*$/.test(body)) return scaled(body.replace(/\D/g, ''), 0);

  const [, power] = /^10\^(\d+)$/.exec(body) ?? [];
  if (power) return scaled('1', Number(power));
  const [, whole, decimals = '', exponent] = /^(\d+)(?:\.(\d+))?e([+-]?\d+)$/i.exec(body) ?? [];
  if (whole) return scaled(whole + decimals, Number(exponent) - decimals.length);

  if (/^[1-9]\d{0,2}(?:\.\d{3})+$/.test(body)) return 'unclear-separator';
  if (/^\d*\.\d+$/.test(body)) return 'fraction';
  return /^\d[\d.,_' ]*\d$/.test(body) ? 'unclear-separator' : 'not-a-number';
}

/** `digits` × 10^`exponent`. */
function scaled(digits: string, exponent: number): bigint | NumberFault {
  const significant = digits.replace(/^0+/, '');
  if (!significant) return 0n;
  if (significant.length + exponent > MAX_DIGITS) return 'too-large';
  if (exponent >= 0) return BigInt(significant) * 10n ** BigInt(exponent);
  return /^0+$/.test(significant.slice(exponent)) ? BigInt(significant.slice(0, exponent)) : 'fraction';
}

// Not NFKC, which would read 10² as 102.
function toAscii(text: string): string {
  return plainDigits(text)
    .replace(/[\uff01-\uff5e]/g, (char) => char.normalize('NFKC'))
    .replace(/\s/g, ' ')
    .replaceAll('\u066b', '.')
    .replaceAll('\u066c', ',')
    .replaceAll('\u2019', "'");
}
