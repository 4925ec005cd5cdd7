import type { Chart, ChartRoom } from '../adventure/game.js';
import { toPlain } from '../text/shield.js';
import { drawPng, SANS, SERIF, type Pen } from './canvas.js';
import { drawMark, ICONS, type Mark } from './chart-marks.js';

const CELL = { width: 176, height: 136 };
const ROOM = { width: 148, height: 104 };
const MARGIN = { side: 28, top: 84, bottom: 72 };
const MIN_WIDTH = 640;
const COLOURS = {
  night: '#17141f',
  frame: '#4a3f63',
  wall: '#cbbfe6',
  floor: '#3a3152',
  unvisited: '#211c2e',
  text: '#f6f0e4',
  faint: '#9488b0',
  route: '#ffd166',
};

interface Placed extends ChartRoom {
  /** 1 for the first room entered, 2 for the next new one; 0 if never entered. */
  order: number;
}

/** A floor plan, with the route walked and the rooms numbered as they were found. */
export function drawChart(chart: Chart): Uint8Array {
  const [left, columns] = span(chart.rooms.map(({ x }) => x));
  const [top, rows] = span(chart.rooms.map(({ y }) => y));
  const width = Math.max(MIN_WIDTH, columns * CELL.width + 2 * MARGIN.side);
  const height = rows * CELL.height + MARGIN.top + MARGIN.bottom;
  const found = [...new Set(chart.route)];
  const rooms = chart.rooms.map((room, index) => ({
    ...room,
    x: width / 2 + (room.x - left - (columns - 1) / 2) * CELL.width,
    y: MARGIN.top + (room.y - top + 0.5) * CELL.height,
    order: found.indexOf(index) + 1,
  }));
  const doors = chart.doors.flatMap(({ from, to, locked }) => {
    const [a, b] = [rooms[from], rooms[to]];
    return a && b ? [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, locked }] : [];
  });
  const route = chart.route.flatMap((index) => rooms[index] ?? []);

  return drawPng(width, height, (pen) => {
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    drawFrame(pen, width, height, toPlain(chart.title));
    for (const door of doors) fillBox(pen, COLOURS.frame, door.x, door.y, 40, 40);
    for (const room of rooms) drawWalls(pen, room);
    for (const door of doors) fillBox(pen, COLOURS.floor, door.x, door.y, 32, 36);
    drawRoute(pen, route);
    for (const room of rooms) drawContents(pen, room, room === route.at(-1));
    for (const door of doors) if (door.locked) drawMark(pen, 'lock', door.x, door.y, 1.1);

    const marks = new Set<Mark>(['you', ...rooms.flatMap(({ mark }) => mark ?? [])]);
    if (doors.some(({ locked }) => locked)) marks.add('lock');
    drawLegend(pen, [...marks], width / 2, height - 42);
  });
}

function span(values: number[]): [first: number, count: number] {
  const first = Math.min(...values);
  return [first, Math.max(...values) - first + 1];
}

function fillBox(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

function drawFrame(pen: Pen, width: number, height: number, title: string): void {
  fillBox(pen, COLOURS.night, width / 2, height / 2, width, height);
  pen.strokeStyle = COLOURS.frame;
  pen.lineWidth = 2;
  pen.strokeRect(9, 9, width - 18, height - 18);
  pen.lineWidth = 1;
  pen.strokeRect(14.5, 14.5, width - 29, height - 29);
  pen.font = `40px "${SERIF}"`;
  pen.fillStyle = COLOURS.route;
  pen.fillText(title, width / 2, 52, width - 80);
}

function drawWalls(pen: Pen, { x, y, order }: Placed): void {
  fillBox(pen, order ? COLOURS.wall : COLOURS.frame, x, y, ROOM.width + 4, ROOM.height + 4);
  fillBox(pen, floorOf(order), x, y, ROOM.width - 4, ROOM.height - 4);
}

function floorOf(order: number): string {
  return order ? COLOURS.floor : COLOURS.unvisited;
}

function drawRoute(pen: Pen, route: Placed[]): void {
  // Each doorway once: a second pass would fill in the gaps between the dots.
  const walked = new Set<string>();
  pen.save();
  pen.strokeStyle = COLOURS.route;
  pen.lineWidth = 6;
  pen.lineCap = 'round';
  pen.setLineDash([0, 11]);
  pen.beginPath();
  for (const [step, to] of route.slice(1).entries()) {
    const from = route[step] ?? to;
    const key = `${from.x + to.x},${from.y + to.y}`;
    const isNeighbour = Math.hypot(from.x - to.x, from.y - to.y) <= CELL.width;
    if (walked.has(key) || !isNeighbour) continue;
    walked.add(key);
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.stroke();
  pen.restore();
}

function drawContents(pen: Pen, { x, y, name, mark, order }: Placed, isHere: boolean): void {
  pen.font = `24px "${SERIF}"`;
  const lines = name ? wrap(pen, toPlain(name)) : ['?'];
  const widest = Math.min(ROOM.width - 12, Math.max(...lines.map((line) => pen.measureText(line).width)) + 12);
  // The route passes behind the name.
  fillBox(pen, floorOf(order), x, y, widest, lines.length * 24 + 10);
  pen.fillStyle = order ? COLOURS.text : COLOURS.faint;
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, x, y + (index - (lines.length - 1) / 2) * 24, ROOM.width - 16);
  }

  const corner = { x: ROOM.width / 2 - 17, y: ROOM.height / 2 - 16 };
  pen.font = `17px "${SANS}"`;
  pen.fillStyle = COLOURS.route;
  if (order) pen.fillText(String(order), x - corner.x, y - corner.y);
  if (mark) drawMark(pen, mark, x + corner.x, y + corner.y);
  if (!isHere) return;
  drawMark(pen, 'you', x + corner.x, y - corner.y - 14, 1.8);
}

/** One line, or the most even two. */
function wrap(pen: Pen, name: string): string[] {
  const words = name.split(' ');
  const widthOf = (lines: string[]): number => Math.max(...lines.map((line) => pen.measureText(line).width));
  if (words.length === 1 || widthOf([name]) <= ROOM.width - 30) return [name];
  const splits = words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
  return splits.reduce((best, lines) => (widthOf(lines) < widthOf(best) ? lines : best));
}

function drawLegend(pen: Pen, marks: Mark[], centre: number, y: number): void {
  pen.font = `16px "${SANS}"`;
  pen.textAlign = 'left';
  const widthOf = (mark: Mark): number => pen.measureText(ICONS[mark].legend).width + 42;
  let x = centre + 8 - marks.reduce((sum, mark) => sum + widthOf(mark), 0) / 2;
  for (const mark of marks) {
    drawMark(pen, mark, x + 9, y, 0.85);
    pen.fillStyle = COLOURS.faint;
    pen.fillText(ICONS[mark].legend, x + 24, y);
    x += widthOf(mark);
  }
}
