import type { Move } from '../game.js';
import { takeKey } from './effects.js';
import { routesFrom } from './layout.js';
import { kindOf } from './rooms/index.js';
import { award, POINTS } from './score.js';
import {
  cameFrom,
  type Draft,
  isGuarded,
  isLocked,
  KEYS_NEEDED,
  type ManorState,
  memoryOf,
  remember,
  roomAt,
  type Square,
} from './state.js';

/** Keeps the save small however long someone wanders. */
const MAX_ROUTE = 120;
const COMPASS = ['West', 'North', 'South', 'East'] as const;
const LOCK_HINTS = { primes: 'a door with dials', pingpong: 'a door that counts', word: 'a door with a mouth' };

export function enter(draft: Draft, index: number): void {
  const room = roomAt(draft, index);
  const returning = memoryOf(draft, index).seen;
  walk(draft, [index]);
  if (returning) return void draft.news.push(recollection(draft));

  remember(draft, { seen: true });
  draft.news.push(kindOf(room.kind).first);
  if (index > 0) award(draft, 'rooms', POINTS.room);
  if (room.clue && draft.house.rooms.some(({ lock }, at) => lock?.kind === 'word' && isLocked(draft, at))) {
    draft.word = room.clue.toUpperCase();
    draft.news.push(`Low on the wall, a fingernail has scratched: *Tell the door **${draft.word}**.*`);
  }
  if (!room.foes) takeKey(draft);
}

export function walk(draft: Draft, rooms: number[]): void {
  draft.route = [...draft.route, ...rooms].slice(-MAX_ROUTE);
  draft.at = draft.route.at(-1) ?? 0;
  draft.mode = { is: 'room' };
}

/** The room as the player left it. */
export function recollection(state: ManorState): string {
  const kind = kindOf(roomAt(state).kind);
  const { foes, deeds = {} } = memoryOf(state);
  if (isGuarded(state)) return foes === 'fled' ? `${kind.again} Your exit has not been forgotten.` : kind.again;
  const traces = kind.deeds.filter((deed) => deed.trace && deeds[deed.id]).map((deed) => deed.trace);
  const setting = foes === 'beaten' ? kind.lair?.beaten : !foes && kind.again;
  return [setting, ...traces.slice(-2)].filter(Boolean).join(' ');
}

/** Foes bar every door but the one behind the player. */
export function exitMoves(state: ManorState): Move[] {
  const here = roomAt(state);
  const guarded = isGuarded(state);
  return COMPASS.flatMap((direction) => {
    const to = here.doors.find((index) => directionOf(here, roomAt(state, index)) === direction);
    if (to === undefined || (guarded && to !== cameFrom(state))) return [];
    const sealed = to === state.house.study && isLocked(state, to);
    const beyond = sealed ? `Study (needs ${KEYS_NEEDED} keys)` : describeBeyond(state, to);
    const way = state.at > 0 ? direction : direction === 'West' ? 'Left door' : 'Right door';
    const label = state.at === 0 && !isNamed(state, to) ? way : `${way}: ${beyond}`;
    return [{ id: `go:${to}`, label, shortcut: way.charAt(0), row: 1, ...(sealed && { disabled: true }) }];
  });
}

export function isNamed(state: ManorState, index: number): boolean {
  return Boolean(state.surveyed ?? memoryOf(state, index).seen);
}

export function describeBeyond(state: ManorState, index: number): string {
  const { kind, lock } = roomAt(state, index);
  const { name, hint } = kindOf(kind);
  const locked = lock && isLocked(state, index);
  if (!isNamed(state, index)) return locked ? LOCK_HINTS[lock.kind] : hint;
  return name + (locked ? ' (locked)' : isGuarded(state, index) ? ' (guarded)' : '');
}

/** The way to the open study through rooms already made safe, when it is more than a step away. */
export function wayToStudy(state: ManorState): number[] | undefined {
  const { rooms, study } = state.house;
  if (isLocked(state, study)) return undefined;
  const safe = (index: number): boolean => Boolean(memoryOf(state, index).seen) && !isGuarded(state, index);
  const way = routesFrom(rooms, state.at, safe).get(study);
  return way && way.length > 1 ? way : undefined;
}

function directionOf(from: Square, to: Square): (typeof COMPASS)[number] {
  if (to.x === from.x) return to.y < from.y ? 'North' : 'South';
  return to.x < from.x ? 'West' : 'East';
}
