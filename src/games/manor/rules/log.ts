// A run in order, for Share. It names no room, foe or ending.
import type { Scene } from '../../../engine/game.js';
import { ENDINGS, type EndingId } from '../content/endings.js';
import type { Draft } from '../state.js';

/** Saved games hold these ids. A run that is too long loses the first kinds first. */
const MARKS = {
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

export type Mark = keyof typeof MARKS;

/** With the outcome, they fill a phone's line. */
export const MAX_MARKS = 13;

export function mark(draft: Draft, event: Mark): void {
  const log = draft.log;
  // Someone can flee for ever.
  if (log && !(event === 'fled' && log.at(-1) === event)) draft.log = [...log, event];
}

export function trailOf(log: Mark[]): string {
  const kept = [...log];
  for (const kind of Object.keys(MARKS) as Mark[])
    while (kept.length > MAX_MARKS && kept.includes(kind)) kept.splice(kept.indexOf(kind), 1);
  return kept.map((event) => MARKS[event]).join('');
}

export function summarise({ trail, chart, ending }: Scene): string {
  const entered = new Set(chart?.route).size;
  const squares = '🟪'.repeat(entered) + '⬛'.repeat((chart?.rooms.length ?? 0) - entered);
  // By its id, because the oldest saved scenes name no outcome.
  return (trail ?? squares) + OUTCOMES[ENDINGS[ending?.id as EndingId].outcome];
}
