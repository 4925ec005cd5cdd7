// The log of a run's events, for Share. It names no room, foe or ending.
import type { Scene } from '../../../engine/game.js';
import { ENDINGS, type EndingId } from '../content/endings.js';
import { manorRecord } from '../record.js';
import type { Draft, Mark } from '../state.js';

/** A trail that is too long drops marks in this order. */
const MARKS: Record<Mark, string> = {
  lucky: '🍀',
  unlucky: '🩹',
  won: '⚔️',
  solved: '🧩',
  fled: '🏃',
  forced: '🔨',
  passed: '🎭',
  bled: '🩸',
  midnight: '🕛',
  key: '🗝️',
};
const OUTCOMES = { win: '🏆', death: '💀', neither: '🕯️' };

/** This many marks and the outcome fit one line on a phone. */
export const MAX_MARKS = 13;

export function mark(draft: Draft, event: Mark): void {
  // Repeated flights count once, so that the log cannot grow without limit.
  if (event !== 'fled' || draft.log.at(-1) !== event) draft.log = [...draft.log, event];
}

export function trailOf(log: Mark[]): string {
  const kept = [...log];
  for (const kind of Object.keys(MARKS) as Mark[])
    while (kept.length > MAX_MARKS && kept.includes(kind)) kept.splice(kept.indexOf(kind), 1);
  return kept.map((event) => MARKS[event]).join('');
}

export function summarise(last: Scene): string {
  return (manorRecord(last).trail ?? '') + OUTCOMES[ENDINGS[last.ending?.id as EndingId].outcome];
}
