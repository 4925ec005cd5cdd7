// The Map button's chart, as text.
import type { Chart, ChartRoom } from '../../../engine/chart.js';
import { must } from '../../../engine/must.js';
import type { ManorState } from '../state.js';
import { chartOf } from '../view/map.js';
import { isOutside } from './here.js';

/** Four rooms and the doors between them take 31 columns, which a phone shows without wrapping. */
const ROOM_WIDTH = 7;
const MIDDLE = 3;
const MARKS = { foe: '!', master: '!', treasure: '*', character: '' };
const LEGEND = '-# ! foes · + key · \\* treasure · # locked · ? not yet seen';

export function drawMap(state: ManorState): string {
  if (isOutside(state)) return 'You are outside. It is the last time tonight that you will be so sure.';
  const chart = chartOf(state);
  const here = must(chart.rooms[chart.route.at(-1) ?? 0], 'room to stand in');
  return ['```', ...rowsOf(chart, here), '```', `You are at @: **${here.name}**.`, LEGEND].join('\n');
}

function rowsOf({ rooms, doors }: Chart, here: ChartRoom): string[] {
  const left = Math.min(...rooms.map(({ x }) => x));
  const top = Math.min(...rooms.map(({ y }) => y));
  const centreOf = ({ x, y }: ChartRoom): [column: number, row: number] => [
    (x - left) * (ROOM_WIDTH + 1) + MIDDLE,
    (y - top) * 2,
  ];
  const rows: string[] = [];
  const write = (column: number, row: number, text: string): void => {
    const old = (rows[row] ?? '').padEnd(column);
    rows[row] = old.slice(0, column) + text + old.slice(column + text.length);
  };
  for (const { from, to, locked } of doors) {
    const [x1, y1] = centreOf(must(rooms[from], 'room'));
    const [x2, y2] = centreOf(must(rooms[to], 'room'));
    if (y1 === y2) write(Math.min(x1, x2) + 1, y1, locked ? '---#---' : '-------');
    else write(x1, (y1 + y2) / 2, locked ? '#' : '|');
  }
  for (const room of rooms) {
    const [column, row] = centreOf(room);
    const label = labelOf(room, room === here);
    write(column - Math.floor(label.length / 2), row, label);
  }
  return rows;
}

function labelOf({ name = '?', mark, hasKey }: ChartRoom, isHere: boolean): string {
  const [before, after] = [isHere ? '@' : '', (mark ? MARKS[mark] : '') + (hasKey ? '+' : '')];
  const [word = ''] = name.replace(/^The /, '').split(/[ '’]/);
  return before + word.slice(0, ROOM_WIDTH - before.length - after.length) + after;
}
