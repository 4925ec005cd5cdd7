import { must } from '../../../engine/must.js';
import { bareAnswer } from '../../../engine/typing/index.js';
import type { Say } from '../../../locales/index.js';
import { wordsOf } from '../../../text/fold.js';
import { DOORS } from '../content/doors.js';
import { type Draft, type Lock, type ManorState, memoryOf, remember, roomAt, twist } from '../state.js';
import { enter } from './entering.js';
import { advanceClock, minutesFor, spendTime } from './clock.js';
import { mark } from './log.js';
import { pickForRoom, pickLine } from './narration.js';
import { award, POINTS } from './score.js';
import { recordDecision } from './decisions.js';

const FORCING_HURTS = 3;

export function answerLock(draft: Draft, index: number, answer: string | number, say: Say): void {
  const lock = lockOn(draft, index);
  if (opens(lock, String(answer), say)) {
    award(draft, 'locks', lockPoints(draft, index));
    advanceClock(draft, -twist(draft, 'lockRefund'));
    return unlock(draft, index, 'solved', pickLine(draft, DOORS[lock.kind].right));
  }
  remember(draft, { wrongAnswers: (memoryOf(draft, index).wrongAnswers ?? 0) + 1 }, index);
  draft.news.push(pickLine(draft, DOORS[lock.kind].wrong));
  spendTime(draft, minutesFor(draft, 'deed'));
}

export function opens(lock: Lock, text: string, say: Say): boolean {
  // The letters run together are a reading too, or the first of "a p p l e" would be dropped as an article.
  const readings = [text, bareAnswer(text, say), wordsOf(text).join('')];
  return readings.map(normaliseAnswer).includes(normaliseAnswer(lock.answer));
}

export function forceLock(draft: Draft, index: number): void {
  draft.hero = { ...draft.hero, hp: draft.hero.hp - forcingCost(draft) };
  unlock(
    draft,
    index,
    'forced',
    'You put the question to your shoulder. The door concedes, and so does something in the shoulder.',
  );
}

function unlock(draft: Draft, index: number, how: 'solved' | 'forced', text: string): void {
  mark(draft, how);
  recordDecision(draft, 'lock', how, index);
  remember(draft, { unlocked: true }, index);
  draft.news.push(text);
  enter(draft, index);
}

/** A lock's points halve with each wrong answer, so that guessing through the numbers earns next to nothing. */
export function lockPoints(state: ManorState, index: number): number {
  return Math.floor(POINTS.lock / 2 ** (memoryOf(state, index).wrongAnswers ?? 0));
}

/** Forcing never takes the last hit point, so that nobody is stuck outside a door. */
export function forcingCost({ hero }: ManorState): number {
  return Math.min(FORCING_HURTS, hero.hp - 1);
}

/** "A Candle!", "candles" and " c a n d l e " are all the same word. */
function normaliseAnswer(answer: string | number): string {
  return wordsOf(String(answer))
    .join(' ')
    .replace(/^(?:(?:you are|youre|it is|its|i am)\s+)?(?:(?:an?|the|my|your)\s+)?/, '')
    .replaceAll(' ', '')
    .replace(/e?s$/, '')
    .replace(/e$/, '');
}

export function describeLock(state: ManorState, index: number): string {
  return pickForRoom(roomAt(state, index), DOORS[lockOn(state, index).kind].look);
}

export function lockOn(state: ManorState, index: number): Lock {
  return must(roomAt(state, index).lock, `lock on room ${index}`);
}
