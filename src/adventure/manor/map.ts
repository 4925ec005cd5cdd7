import type { Chart, ChartRoom, Panel } from '../game.js';
import { openDeeds } from './deeds.js';
import { kindOf } from './rooms/index.js';
import { isGuarded, isLocked, type ManorState, memoryOf, roomAt } from './state.js';
import { isNamed } from './walking.js';

const LEGEND = { '@': 'you', '?': 'unseen', '#': 'locked', '!': 'foes', '*': 'choices left', A: 'Ashgrave' };
type Glyph = keyof typeof LEGEND | ' ';

/** The rooms explored or glimpsed; once the game is over, all of them. */
export function chartOf(state: ManorState): Chart {
  const over = state.mode.is === 'over';
  const { known, doors } = knownPlan(state);
  const rooms = known.map((index): ChartRoom => {
    const { x, y, kind } = roomAt(state, index);
    const named = over || isNamed(state, index);
    const mark = named || index === state.house.study ? markOf(state, index) : undefined;
    return { x, y, ...(named && { name: kindOf(kind).name }), ...(mark && { mark }) };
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

/** At most 19 columns by 7 lines, which fits a phone. */
export function mapPanel(state: ManorState): Panel {
  const { known, doors } = knownPlan(state);
  const left = Math.min(...known.map((index) => roomAt(state, index).x));
  const top = Math.min(...known.map((index) => roomAt(state, index).y));
  const lines: string[] = [];
  const draw = (x: number, y: number, indent: number, text: string): void => {
    const column = (x - left) * 4 + indent;
    const line = (lines[(y - top) * 2] ?? '').padEnd(column);
    lines[(y - top) * 2] = line.slice(0, column) + text + line.slice(column + text.length);
  };
  const glyphs = known.map((index) => glyphOf(state, index));
  known.forEach((index, nth) => draw(roomAt(state, index).x, roomAt(state, index).y, 0, `[${glyphs[nth]}]`));
  for (const [from, to] of doors) {
    const [a, b] = [roomAt(state, from), roomAt(state, to)];
    draw((a.x + b.x) / 2, (a.y + b.y) / 2, 1, a.x === b.x ? '|' : '-');
  }
  const legend = Object.entries(LEGEND)
    .filter(([glyph]) => glyphs.some((shown) => shown === glyph))
    .map(([glyph, meaning]) => `\`${glyph}\` ${meaning}`);
  return { title: 'Map', text: ['```', ...lines, '```', legend.join(' · ')].join('\n') };
}

function knownPlan(state: ManorState): { known: number[]; doors: [number, number][] } {
  const { rooms } = state.house;
  const explored = (index: number): boolean => state.mode.is === 'over' || isNamed(state, index);
  const doors: [number, number][] = [];
  const known: number[] = [];
  rooms.forEach((room, from) => {
    const seen = room.doors.filter((to) => explored(from) || explored(to));
    if (seen.length > 0) known.push(from);
    for (const to of seen) if (to > from) doors.push([from, to]);
  });
  return { known, doors };
}

function markOf(state: ManorState, index: number): ChartRoom['mark'] {
  if (isGuarded(state, index)) return index === state.house.study ? 'master' : 'foe';
  if (kindOf(roomAt(state, index).kind).character) return 'character';
  return hasOffers(state, index) ? 'treasure' : undefined;
}

function glyphOf(state: ManorState, index: number): Glyph {
  if (index === state.at) return '@';
  if (index === state.house.study) return 'A';
  if (isLocked(state, index)) return '#';
  if (isNamed(state, index) && isGuarded(state, index)) return '!';
  if (!memoryOf(state, index).seen) return '?';
  return hasOffers(state, index) ? '*' : ' ';
}

function hasOffers(state: ManorState, index: number): boolean {
  return openDeeds(state, index).some((deed) => !deed.gain.ending);
}
