import type { Chance } from '../../../engine/chance.js';
import { must } from '../../../engine/must.js';
import type { Square } from '../state.js';

const WIDTH = 4;
const HEIGHT = 5;
const ATTEMPTS = 500;
/** The rooms behind no lock, with the dark room. */
const OPEN_FLOOR = 10;
/** The study and the three vaults. */
const DEAD_ENDS = 4;

export interface Cell extends Square {
  doors: number[];
}

/** Indexes into `cells`. Cell 0 is the start. */
export interface Layout {
  cells: Cell[];
  mage: number;
  study: number;
  vaults: number[];
  /** The remaining rooms, nearest to the start first. */
  open: number[];
}

/** Every locked room is a dead end off the open floor, so no lock can cut off anything but its own room. */
export function layOut(chance: Chance): Layout {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const layout = tryLayout(chance);
    if (layout) return layout;
  }
  throw new Error('No floor plan fits the grid.');
}

function tryLayout(chance: Chance): Layout | undefined {
  const x = chance.between(1, WIDTH - 2);
  const y = chance.between(HEIGHT - 3, HEIGHT - 2);
  const cells: Cell[] = [
    { x, y, doors: [1, 2] },
    { x: x - 1, y, doors: [0] },
    { x: x + 1, y, doors: [0] },
  ];
  while (cells.length < OPEN_FLOOR) if (!extend(cells, [...cells.keys()].slice(1), chance)) return undefined;
  if (!addLoops(cells, chance)) return undefined;

  const floor = [...routesFrom(cells, 0).keys()].slice(1);
  const mage = chance.shuffle(floor.slice(0, 5)).find((index) => cells[index]?.doors.length === 2);
  if (mage === undefined) return undefined;
  const open = floor.filter((index) => index !== mage);
  for (let count = 0; count < DEAD_ENDS; count++) {
    // The study is near the start, so that the goal is seen early and never has to be searched for.
    if (!extend(cells, count === 0 ? open.slice(0, 2) : open, chance)) return undefined;
  }
  return { cells, mage, study: OPEN_FLOOR, vaults: [...cells.keys()].slice(OPEN_FLOOR + 1), open };
}

/** Builds one room on a free square beside one of `hosts`. */
function extend(cells: Cell[], hosts: number[], chance: Chance): boolean {
  const sites = hosts.flatMap((host) =>
    around(must(cells[host], 'host'))
      .filter((square) => indexAt(cells, square) < 0)
      .map((square) => ({ host, square })),
  );
  if (sites.length === 0) return false;
  const { host, square } = chance.pick(sites);
  cells.push({ ...square, doors: [] });
  join(cells, host, cells.length - 1);
  return true;
}

function addLoops(cells: Cell[], chance: Chance): boolean {
  const walls = cells.flatMap((cell, from) =>
    around(cell)
      .map((square) => ({ from, to: indexAt(cells, square) }))
      .filter(({ to }) => from > 0 && to > from && !cell.doors.includes(to)),
  );
  for (const { from, to } of chance.shuffle(walls).slice(0, 2)) join(cells, from, to);
  return walls.length > 0;
}

function join(cells: Cell[], from: number, to: number): void {
  cells[from]?.doors.push(to);
  cells[to]?.doors.push(from);
}

function around({ x, y }: Square): Square[] {
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ].filter((square) => square.x >= 0 && square.x < WIDTH && square.y >= 0 && square.y < HEIGHT);
}

function indexAt(cells: Cell[], { x, y }: Square): number {
  return cells.findIndex((cell) => cell.x === x && cell.y === y);
}

/** The shortest walk to each reachable room, nearest first. A walk leaves out `start`, and crosses only `passable` rooms. */
export function routesFrom(
  cells: Cell[],
  start: number,
  passable: (index: number) => boolean = () => true,
): Map<number, number[]> {
  const routes = new Map<number, number[]>([[start, []]]);
  for (const [index, route] of routes) {
    if (!passable(index)) continue;
    for (const next of cells[index]?.doors ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes;
}
