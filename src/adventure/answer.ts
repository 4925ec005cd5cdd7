import { countCharacters } from '../text/cut.js';
import { shield } from '../text/shield.js';
import { explainNumberFault, formatNumber, parseWholeNumber } from '../text/whole-number.js';
import type { Input, Question } from './game.js';

export type Reading = { ok: true; input: Input } | { ok: false; explanation: string };

// Joiners stay, since emoji and several scripts are spelled with them; so do the tags inside flag emoji.
const INVISIBLE =
  /(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]|[\u115f\u1160\u2800\u3164\uffa0]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
// The longest emoji take 15 units; beyond that it is a pile of accents.
const MAX_UNITS_PER_CHARACTER = 16;

/** Checks what a player typed against the question, and makes it safe to hand to a game. */
export function readAnswer(question: Question, typed: string): Reading {
  if (question.kind === 'number') {
    const bounds = { min: BigInt(question.min), max: BigInt(question.max) };
    const parsed = parseWholeNumber(typed, bounds);
    if (parsed.ok) return { ok: true, input: { kind: 'answer', value: Number(parsed.value) } };
    return { ok: false, explanation: explainNumberFault(parsed.reason, bounds) };
  }

  const text = typed.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(/ +/g, ' ').trim().normalize();
  if (!VISIBLE.test(text)) return { ok: false, explanation: 'That looks blank. Please type something visible.' };
  const length = countCharacters(text);
  if (length > question.maxLength) {
    return { ok: false, explanation: `That is ${length} characters long. Please keep to ${question.maxLength}.` };
  }
  if (/\p{M}{6}/u.test(text) || text.length > length * MAX_UNITS_PER_CHARACTER) {
    return { ok: false, explanation: 'That has too many accents stacked up. Please use plainer letters.' };
  }
  return { ok: true, input: { kind: 'answer', value: shield(text) } };
}

/** The limits of an answer, in a few words. */
export function describeAnswer(question: Question): string {
  if (question.kind !== 'number') return `Up to ${question.maxLength} characters`;
  return `A whole number from ${formatNumber(question.min)} to ${formatNumber(question.max)}`;
}
