import { readAnswer } from '../../../engine/typing/answer.js';
import type { Question } from '../../../engine/game.js';
import type { Survey } from './survey.js';

/** Unlikely to be in a story, so seeing it in the text shows that the name is used. */
export const TEST_NAME = 'Quillon';
const TEST_TEXT = 'marmalade';
const MOST = { numbers: 60, strings: 12, remembered: 6 };

/**
 * The answers worth trying: the bounds, the story's own constants and their neighbours, and what its variables
 * hold just now, which is where a guessing game keeps its secret. A small range is tried whole.
 */
export function sampleAnswers(question: Question, survey: Survey, variables: unknown[]): (string | number)[] {
  if (question.kind === 'number') {
    const { min, max } = question;
    if (max - min < MOST.numbers / 2) return Array.from({ length: max - min + 1 }, (_, at) => min + at);
    const fits = (value: unknown): value is number =>
      Number.isInteger(value) && min <= Number(value) && Number(value) <= max;
    const near = new Set(survey.numbers.flatMap((value) => [value, value - 1, value + 1]).filter(fits));
    const held = variables.filter(fits).slice(0, MOST.remembered);
    return [...new Set([min, max, Math.round((min + max) / 2), ...[...near].slice(0, MOST.numbers), ...held])];
  }

  const plain = (question.kind === 'name' ? TEST_NAME : TEST_TEXT).slice(0, question.maxLength);
  // A name is seldom compared with more than one or two others, and each sample multiplies the whole search.
  const constants = survey.strings.slice(0, question.kind === 'name' ? 2 : MOST.strings);
  // ink saves a string behind a caret.
  const held = variables.flatMap((value) =>
    typeof value === 'string' && value.startsWith('^') && value.length <= 1 + 2 * question.maxLength
      ? [value.slice(1)]
      : [],
  );
  const texts = new Set([plain, ...constants, ...held.slice(0, MOST.remembered)]);
  return [...texts].filter((text) => readAnswer(question, text).ok);
}
