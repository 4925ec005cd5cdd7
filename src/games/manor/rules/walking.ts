import { routesFrom } from '../build/layout.js';
import { cameFrom, type Draft, isGuarded, isLocked, type ManorState, memoryOf } from '../state.js';

/** Keeps the save small however long someone wanders. */
const MAX_ROUTE = 120;

/** The way to each room that one move can reach: through safe rooms, and back the way one came past any foes. */
export function waysOn(state: ManorState): Map<number, number[]> {
  const from = isGuarded(state) ? cameFrom(state) : state.at;
  const ways = routesFrom(state.house.rooms, from, (index) => isCleared(state, index));
  const { rules, study } = state.house;
  // Three keys find their own way there.
  if (rules && !isLocked(state, study) && !ways.has(study)) ways.set(study, [study]);
  ways.delete(state.at);
  return from === state.at ? ways : new Map([...ways].map(([to, way]) => [to, [from, ...way]]));
}

export function walkTo(draft: Draft, index: number): void {
  const route = [...draft.route, ...(draft.route.length > 0 ? (waysOn(draft).get(index) ?? []) : [index])];
  draft.route = route.length > MAX_ROUTE ? [...new Set(route.slice(0, -2)), ...route.slice(-2)] : route;
  draft.at = index;
  draft.mode = { is: 'room' };
}

export function isNamed(state: ManorState, index: number): boolean {
  return Boolean(state.surveyed ?? memoryOf(state, index).seen);
}

export function isCleared(state: ManorState, index: number): boolean {
  return Boolean(memoryOf(state, index).seen) && !isGuarded(state, index);
}
