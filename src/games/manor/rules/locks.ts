import { wordsOf } from '../../../text/fold.js';
import type { Question, Scene } from '../../../engine/game.js';
import { enter } from './arriving.js';
import { minutesFor, spend, tick } from './clock.js';
import { mark } from './log.js';
import { award, POINTS } from './score.js';
import { type Draft, type Lock, type ManorState, memoryOf, must, remember, roomAt, twist } from '../state.js';
import { tell } from './narration.js';
import { decide } from './turning-points.js';

const FORCING_HURTS = 3;

const DOORS: Record<Lock['kind'], { name: string; look: string; right: string; wrong: string }> = {
  primes: {
    name: 'A Door with Dials',
    look: 'Brass dials, fitted by someone who trusted only numbers that could not be got at.',
    right: 'The dials spin, confer, and give in.',
    wrong: 'The dials click, in the manner of a tongue.',
  },
  pingpong: {
    name: 'A Door That Counts',
    look: 'Two small voices inside the door have been playing the same game since 1840.',
    right: '"Out!" cry both voices, and the bolt shoots back.',
    wrong: '"Fault," say both voices, delighted.',
  },
  word: {
    name: 'A Door with a Mouth',
    look: 'The keyhole wets its lips.',
    right: '"Oh, very clever," says the door, and sulks open.',
    wrong: '"No," says the door, savouring it.',
  },
};

export function viewLock(state: ManorState, index: number): Pick<Scene, 'heading' | 'text' | 'moves' | 'question'> {
  const lock = lockOn(state, index);
  const door = DOORS[lock.kind];
  const { wrongAnswers } = memoryOf(state, index);
  const question: Question =
    lock.kind === 'word'
      ? { kind: 'text', prompt: 'What do you tell the door?', maxLength: 40 }
      : { kind: 'number', prompt: 'Which number opens the door?', min: 0, max: 999 };
  const minutes = minutesFor(state, 'deed');
  const penalty = `A wrong answer halves that${minutes ? `, takes ${minutes} min` : ''}${wrongAnswers ? '' : ' and earns a hint'}`;
  const paragraphs = [
    state.news.length === 0 && door.look,
    lock.puzzle,
    lock.kind === 'word' && state.word && 'You have seen a word for this on a wall. It is noted in your Pockets.',
    Boolean(wrongAnswers) && `Hint: ${lock.hint}`,
    `> Worth ${worth(state, index)} points. ${penalty}.`,
  ];
  return {
    heading: door.name,
    text: tell(state, ...paragraphs),
    question,
    moves: [
      { id: 'force', label: `Force it (−${forcingCost(state)} health)`, tone: 'hostile', row: 0 },
      { id: 'leave', label: 'Step back', row: 0 },
    ],
  };
}

export function answerLock(draft: Draft, index: number, answer: string | number): void {
  const lock = lockOn(draft, index);
  if (essence(answer) === essence(lock.answer)) {
    award(draft, 'locks', worth(draft, index));
    tick(draft, -twist(draft, 'lockRefund'));
    return unlock(draft, index, 'solved', DOORS[lock.kind].right);
  }
  remember(draft, { wrongAnswers: (memoryOf(draft, index).wrongAnswers ?? 0) + 1 }, index);
  draft.news.push(DOORS[lock.kind].wrong);
  spend(draft, minutesFor(draft, 'deed'));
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
  decide(draft, 'lock', how, index);
  remember(draft, { unlocked: true }, index);
  draft.news.push(text);
  enter(draft, index);
}

/** Halves with each wrong answer, so that guessing through the numbers earns next to nothing. */
function worth(state: ManorState, index: number): number {
  return Math.floor(POINTS.lock / 2 ** (memoryOf(state, index).wrongAnswers ?? 0));
}

/** Never the last hit point, so that nobody is stuck outside a door. */
function forcingCost({ hero }: ManorState): number {
  return Math.min(FORCING_HURTS, hero.hp - 1);
}

/** "A Candle!", "candles" and " c a n d l e " are all the same word. */
function essence(answer: string | number): string {
  return wordsOf(String(answer))
    .join(' ')
    .replace(/^(?:(?:you are|youre|it is|its|i am)\s+)?(?:(?:an?|the|my|your)\s+)?/, '')
    .replaceAll(' ', '')
    .replace(/e?s$/, '')
    .replace(/e$/, '');
}

function lockOn(state: ManorState, index: number): Lock {
  return must(roomAt(state, index).lock, `lock on room ${index}`);
}
