import { routesFrom } from '../build/layout.js';
import { cameFrom, type Draft, isGuarded, isLocked, type ManorState, memoryOf } from '../state.js';

/** Keeps the save small however long someone wanders. */
const MAX_ROUTE = 120;

/** The route to each room that one move can reach. Routes cross only safe rooms, and leave foes by the way in. */
export function reachableRooms(state: ManorState): Map<number, number[]> {
  const from = isGuarded(state) ? cameFrom(state) : state.at;
  const ways = routesFrom(state.house.rooms, from, (index) => isCleared(state, index));
  const { study } = state.house;
  // With three keys, the study is one move from anywhere.
  if (!isLocked(state, study) && !ways.has(study)) ways.set(study, [study]);
  ways.delete(state.at);
  return from === state.at ? ways : new Map([...ways].map(([to, way]) => [to, [from, ...way]]));
}

export function walkTo(draft: Draft, index: number): void {
  const route = [...draft.route, ...(draft.route.length > 0 ? (reachableRooms(draft).get(index) ?? []) : [index])];
  draft.route = route.length > MAX_ROUTE ? [...new Set(route.slice(0, -2)), ...route.slice(-2)] : route;
  draft.at = index;
  draft.mode = { is: 'room' };
}

export function isRevealed(state: ManorState, index: number): boolean {
  return Boolean(state.surveyed ?? memoryOf(state, index).seen);
}

export function isCleared(state: ManorState, index: number): boolean {
  return Boolean(memoryOf(state, index).seen) && !isGuarded(state, index);
}
