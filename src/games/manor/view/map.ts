import type { Chart, ChartRoom } from '../../../engine/chart.js';
import { kindOf } from '../content/rooms/index.js';
import { isRevealed } from '../rules/walking.js';
import { isGuarded, isLocked, memoryOf, roomAt, type ManorState } from '../state.js';
import { holdsKey, remainingDeeds } from './doors.js';

/** The rooms explored or glimpsed; once the game is over, all of them. */
export function chartOf(state: ManorState): Chart {
  const over = state.mode.is === 'over';
  const { known, doors } = knownPlan(state);
  const rooms = known.map((index): ChartRoom => {
    const { x, y, kind } = roomAt(state, index);
    const named = over || isRevealed(state, index);
    const mark = markOf(state, index, named);
    const hasKey = holdsKey(state, index);
    return { x, y, ...(named && { name: kindOf(kind).name }), ...(mark && { mark }), ...(hasKey && { hasKey }) };
  });
  return {
    title: 'Ashgrave Manor',
    rooms,
    doors: doors.map(([from, to]) => ({
      from: known.indexOf(from),
      to: known.indexOf(to),
      ...((isLocked(state, from) || isLocked(state, to)) && { locked: true }),
    })),
    route: state.route.map((index) => known.indexOf(index)),
  };
}

function knownPlan(state: ManorState): { known: number[]; doors: [number, number][] } {
  const { rooms } = state.house;
  const explored = (index: number): boolean => state.mode.is === 'over' || isRevealed(state, index);
  const doors: [number, number][] = [];
  const known: number[] = [];
  rooms.forEach((room, from) => {
    const seen = room.doors.filter((to) => explored(from) || explored(to));
    if (seen.length > 0) known.push(from);
    for (const to of seen) if (to > from) doors.push([from, to]);
  });
  return { known, doors };
}

function markOf(state: ManorState, index: number, isKnown: boolean): ChartRoom['mark'] {
  const { kind, offer } = roomAt(state, index);
  if (isGuarded(state, index)) return index === state.house.study ? 'master' : 'foe';
  if (offer?.[0]?.relic && !memoryOf(state, index).picked) return 'treasure';
  if (!isKnown) return undefined;
  if (kindOf(kind).character) return 'character';
  return remainingDeeds(state, index) ? 'treasure' : undefined;
}
