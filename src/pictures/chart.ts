import type { Chart, ChartRoom } from '../engine/chart.js';
import { toPlain } from '../text/shield.js';
import { CYRILLIC_SANS, drawPng, SANS, SERIF, type Pen } from './canvas.js';
import { drawMark, ICONS } from './chart-marks.js';
import { doorMark, type Legend, type Mark } from './legend.js';

// Sizes are in the pixels of a narrow phone. The picture has more, so that it stays sharp.
const WIDTH = 320;
const SHARPNESS = 2;
const MARGIN = 4;
const TITLE_HEIGHT = 32;
const WIDEST_CELL = 104;
const ROOM_HEIGHT = 52;
const GAP = { x: 6, y: 10 };
// From a room's centre to its name, and to the line of its marks. Side doors are on that line, clear of the name.
const NAME_LINE = -9;
const MARK_LINE = 15;
const LEGEND = { columns: 3, lineHeight: 18 };
// Narrower letters than this are harder to read than a broken word.
const TIGHTEST = 0.75;
const COLOURS = {
  night: '#17141f',
  frame: '#5d5080',
  wall: '#cbbfe6',
  floor: '#3a3152',
  unvisited: '#211c2e',
  text: '#f6f0e4',
  faint: '#bdb2d6',
  route: '#ffd166',
};

interface Placed extends ChartRoom {
  width: number;
  /** 1 for the first room entered, 2 for the next new one; 0 if never entered. */
  order: number;
  isHere: boolean;
}

/** A floor plan, with the doorways walked through in gold and the rooms numbered as they were found. */
export function drawChart(chart: Chart, legend: Legend): Uint8Array {
  const rooms = placeRooms(chart);
  const doors = chart.doors.flatMap((door) => {
    const [a, b] = [rooms[door.from], rooms[door.to]];
    if (!a || !b) return [];
    const isSide = a.y === b.y;
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 + (isSide ? MARK_LINE : 0), isSide, mark: doorMark(door, chart) };
  });
  const legendTop = Math.max(...rooms.map(({ y }) => y)) + ROOM_HEIGHT / 2 + GAP.y;
  const height = legendTop + Math.ceil(legend.length / LEGEND.columns) * LEGEND.lineHeight + MARGIN;

  return drawPng(WIDTH * SHARPNESS, height * SHARPNESS, (pen) => {
    pen.scale(SHARPNESS, SHARPNESS);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    fillBox(pen, COLOURS.night, WIDTH / 2, height / 2, WIDTH, height);
    pen.font = `20px "${SERIF}"`;
    pen.fillStyle = COLOURS.route;
    pen.fillText(toPlain(chart.title), WIDTH / 2, TITLE_HEIGHT / 2, WIDTH - 4 * MARGIN);
    for (const room of rooms) drawRoom(pen, room);
    for (const { x, y, isSide, mark } of doors) {
      const [width, depth] = isSide ? [GAP.x + 4, 10] : [10, GAP.y + 4];
      if (mark === 'lock') {
        fillBox(pen, COLOURS.night, x, y, 12, 16);
        drawMark(pen, 'lock', x, y, 0.7);
      } else fillBox(pen, ICONS[mark].colour, x, y, width, depth);
    }
    drawLegend(pen, legend, legendTop);
  });
}

function placeRooms({ rooms, route }: Chart): Placed[] {
  const [left, right] = [Math.min(...rooms.map(({ x }) => x)), Math.max(...rooms.map(({ x }) => x))];
  const top = Math.min(...rooms.map(({ y }) => y));
  const cell = Math.min(WIDEST_CELL, (WIDTH - 2 * MARGIN + GAP.x) / (right - left + 1));
  const found = [...new Set(route)];
  return rooms.map((room, index) => ({
    ...room,
    x: WIDTH / 2 + (room.x - (left + right) / 2) * cell,
    y: TITLE_HEIGHT + ROOM_HEIGHT / 2 + (room.y - top) * (ROOM_HEIGHT + GAP.y),
    width: cell - GAP.x,
    order: found.indexOf(index) + 1,
    isHere: index === route.at(-1),
  }));
}

function marksOf({ isHere, mark, hasKey }: Placed): Mark[] {
  return [...(isHere ? ['you' as const] : []), ...(mark ? [mark] : []), ...(hasKey ? ['key' as const] : [])];
}

function fillBox(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

function drawRoom(pen: Pen, room: Placed): void {
  const { x, y, width, name, order, isHere } = room;
  const walls = isHere ? 4 : 2;
  fillBox(pen, isHere ? COLOURS.route : order ? COLOURS.wall : COLOURS.frame, x, y, width, ROOM_HEIGHT);
  fillBox(pen, order ? COLOURS.floor : COLOURS.unvisited, x, y, width - walls, ROOM_HEIGHT - walls);

  pen.font = `${name ? 13 : 18}px "${SERIF}"`;
  pen.fillStyle = order ? COLOURS.text : COLOURS.faint;
  const lines = name ? wrap(pen, toPlain(name), width - 6) : ['?'];
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, x, y + NAME_LINE + (index - (lines.length - 1) / 2) * 13, width - 6);
  }

  const marks = marksOf(room);
  const count = marks.length + (order ? 1 : 0);
  const pitch = Math.min(18, (width - 10) / count);
  const slot = (index: number): number => x + (index - (count - 1) / 2) * pitch;
  pen.font = `11px "${SANS}"`;
  pen.fillStyle = ICONS.order.colour;
  if (order) pen.fillText(String(order), slot(0), y + MARK_LINE);
  for (const [index, mark] of marks.entries()) {
    drawMark(pen, mark, slot(order ? index + 1 : index), y + MARK_LINE, Math.min(0.7, pitch / 22));
  }
}

/** One line, or the most even two. A word is broken only if it cannot be squeezed in. */
function wrap(pen: Pen, name: string, room: number): string[] {
  const widthOf = (lines: string[]): number => Math.max(...lines.map((line) => pen.measureText(line).width));
  if (widthOf([name]) <= room) return [name];
  const words = name.split(' ');
  const best = words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')])
    .reduce((narrowest, lines) => (widthOf(lines) < widthOf(narrowest) ? lines : narrowest), [name]);
  if (widthOf(best) * TIGHTEST <= room) return best;
  const half = Math.ceil(name.length / 2);
  return [`${name.slice(0, half)}-`, name.slice(half)];
}

function drawLegend(pen: Pen, legend: Legend, top: number): void {
  const column = (WIDTH - 2 * MARGIN) / LEGEND.columns;
  pen.font = `12px "${SANS}", "${CYRILLIC_SANS}"`;
  pen.textAlign = 'left';
  for (const [index, { mark, text }] of legend.entries()) {
    const x = MARGIN + (index % LEGEND.columns) * column;
    const y = top + (Math.floor(index / LEGEND.columns) + 0.5) * LEGEND.lineHeight;
    drawMark(pen, mark, x + 8, y, 0.62);
    pen.fillStyle = COLOURS.faint;
    pen.fillText(text, x + 19, y, column - 21);
  }
}
