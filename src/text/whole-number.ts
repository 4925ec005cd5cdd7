import type { Say } from '../locales/index.js';
import { plainDigits, wordsOf } from './fold.js';
import { spellsNumber } from './word-lists.js';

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
export function parseWholeNumber(typed: string, bounds: Bounds, say: Say): ParsedNumber {
  const [, sign, body = ''] = /^([+-]?)(.*)$/s.exec(toAscii(typed).trim().replace(FULL_STOP, '')) ?? [];
  const size = magnitude(body, say.language);
  if (size === 'not-a-number' && spellsNumber(wordsOf(body), say)) return { ok: false, reason: 'in-words' };
  if (size === 'too-large' && sign === '-') return { ok: false, reason: 'too-small' };
  if (typeof size === 'string') return { ok: false, reason: size };

  const value = sign === '-' ? -size : size;
  if (value < bounds.min) return { ok: false, reason: 'too-small' };
  if (value > bounds.max) return { ok: false, reason: 'too-large' };
  return { ok: true, value };
}

/** The number that a player typed, or a message that says what is wrong with it. */
export function readNumber(typed: string, bounds: Bounds, say: Say): bigint | string {
  const parsed = parseWholeNumber(typed, bounds, say);
  return parsed.ok ? parsed.value : explainNumberFault(parsed.reason, bounds, say);
}

export function explainNumberFault(reason: NumberFault, { min, max }: Bounds, say: Say): string {
  return say(`number-${reason}`, { min: formatNumber(min, say.language), max: formatNumber(max, say.language) });
}

/** Groups thousands from five digits up, so that years look like years. */
export function formatNumber(value: bigint | number, language: string): string {
  return value > -10_000 && value < 10_000 ? String(value) : value.toLocaleString(language);
}

function magnitude(body: string, language: string): bigint | NumberFault {
  if (/^\d+$/.test(body)) return scaled(body, 0);
  const { group, decimal } = marksOf(language);
  const [, separator] = /^[1-9]\d{0,2}([., _'])\d{3}(?:\1\d{3})*$/.exec(body) ?? [];
  if (separator) {
    const isClear = separator === group || (separator !== '.' && separator !== decimal);
    return isClear ? scaled(body.replace(/\D/g, ''), 0) : 'unclear-separator';
  }

  const [, power] = /^10\^(\d+)$/.exec(body) ?? [];
  if (power) return scaled('1', Number(power));
  // People write a decimal point in every language, so it counts as one wherever it cannot mark thousands.
  if (group === '.' && /^\d+\.\d{3}e[+-]?\d+$/i.test(body)) return 'unclear-separator';
  const pointed = body.replace(decimal, '.');
  const [, whole, decimals = '', exponent] = /^(\d+)(?:\.(\d+))?e([+-]?\d+)$/i.exec(pointed) ?? [];
  if (whole) return scaled(whole + decimals, Number(exponent) - decimals.length);

  if (/^\d*\.\d+$/.test(pointed)) return 'fraction';
  return /^\d[\d.,_' ]*\d$/.test(body) ? 'unclear-separator' : 'not-a-number';
}

/** What a language puts between thousands, and before decimals. */
function marksOf(language: string): { group: string; decimal: string } {
  const [group = ',', decimal = '.'] = toAscii((12_345.6).toLocaleString(language)).match(/\D/g) ?? [];
  return { group, decimal };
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
