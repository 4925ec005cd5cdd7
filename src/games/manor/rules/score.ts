import type { Draft, ManorState, ScoreCategory } from '../state.js';
import { isLate } from './clock.js';

export const POINTS = { room: 5, key: 25, lock: 40, health: 2, coin: 2, night: 25, hunter: 60, wounds: 120 };

const CATEGORIES: [ScoreCategory, string][] = [
  ['rooms', 'Rooms found'],
  ['foes', 'Foes overcome'],
  ['wounds', 'A good fight'],
  ['locks', 'Locks solved'],
  ['keys', 'Silver keys'],
  ['deeds', 'Deeds and wit'],
  ['ending', 'The ending'],
  ['health', 'Health left'],
  ['coins', 'Coins kept'],
  ['time', 'Time left'],
  ['night', 'A harder night'],
];

export function award(draft: Draft, category: ScoreCategory, points: number): void {
  if (isLate(draft) && draft.at !== draft.house.study) return;
  if (points > 0) draft.tally = { ...draft.tally, [category]: (draft.tally[category] ?? 0) + points };
}

export function scoreOf(state: ManorState): number {
  return Object.values(state.tally).reduce((sum, points) => sum + points, 0);
}

export function scoreSheet(state: ManorState): string {
  const line = (label: string, points: number): string => label.padEnd(15) + String(points).padStart(5);
  const lines = CATEGORIES.flatMap(([category, label]) => {
    const points = state.tally[category];
    return points ? [line(label, points)] : [];
  });
  return ['```', ...lines, '-'.repeat(20), line('Total', scoreOf(state)), '```'].join('\n');
}
