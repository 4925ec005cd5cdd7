import type { Question, Scene } from '../../../engine/game.js';
import { DOORS } from '../content/doors.js';
import { minutesFor } from '../rules/clock.js';
import { describeLock, forcingCost, lockOn, lockPoints } from '../rules/locks.js';
import { newsText } from '../rules/narration.js';
import { type ManorState, memoryOf, wordFor } from '../state.js';

export function viewLock(state: ManorState, index: number): Pick<Scene, 'heading' | 'text' | 'moves' | 'question'> {
  const lock = lockOn(state, index);
  const { wrongAnswers } = memoryOf(state, index);
  const question: Question =
    lock.kind === 'word'
      ? { kind: 'text', prompt: 'What do you tell the door?', maxLength: 40 }
      : { kind: 'number', prompt: 'Which number opens the door?', min: 0, max: 999 };
  const minutes = minutesFor(state, 'deed');
  const penalty = `A wrong answer halves that${minutes ? `, takes ${minutes} min` : ''}${wrongAnswers ? '' : ' and earns a hint'}`;
  const paragraphs = [
    state.news.length === 0 && describeLock(state, index),
    lock.puzzle,
    wordFor(state, index) && 'You have seen a word for this on a wall. It is noted in your Pockets.',
    Boolean(wrongAnswers) && `Hint: ${lock.hint}`,
    `> Worth ${lockPoints(state, index)} points. ${penalty}.`,
  ];
  return {
    heading: DOORS[lock.kind].name,
    text: newsText(state, ...paragraphs),
    question,
    moves: [
      {
        id: 'force',
        label: `Force it (−${forcingCost(state)} health)`,
        words: { phrases: ['force', 'barge'], objects: ['door lock'] },
        tone: 'hostile',
        row: 0,
      },
      { id: 'leave', label: 'Step back', isHarmless: true, row: 0 },
    ],
  };
}
