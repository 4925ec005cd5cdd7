import { primeCeiling } from './nth.js';

export const MAX_COUNT = 1_000_000_000;
/** Up to this many primes, the whole table fits the code block. */
export const WHOLE_IN_TEXT = 10;
/** Up to this many, it also fits a phone's without wrapping. */
export const WHOLE_ON_PHONE = 5;

/** In characters: what a phone's code block holds without wrapping, and a desktop's. */
const NARROW = 36;
const WIDE = 70;
const MAX_ROWS = 10;

/** A window's top-left corner in the table of `count` primes, and its width. Rows and columns count from 1. */
export interface Position {
  count: number;
  row: number;
  column: number;
  isWide: boolean;
}

export interface Window extends Position {
  rows: number;
  columns: number;
}

export function wholeTable(count: number): Window {
  return { count, row: 1, column: 1, isWide: true, rows: count, columns: count };
}

/** Sized from a ceiling on the primes, so that no prime is needed to know where an arrow leads. */
export function windowAt(position: Position): Window {
  const { count, row, column, isWide } = position;
  if (isWide && count <= WHOLE_IN_TEXT) return wholeTable(count);

  const rows = Math.min(MAX_ROWS, count - row + 1);
  const rowPrime = primeCeiling(row + rows - 1);
  const widthWith = (columns: number): number => {
    const product = BigInt(rowPrime) * BigInt(primeCeiling(column + columns - 1));
    return String(rowPrime).length + 2 + columns * (String(product).length + 3);
  };
  let columns = 1;
  while (column + columns <= count && widthWith(columns + 1) <= (isWide ? WIDE : NARROW)) columns++;
  return { ...position, rows, columns };
}

/** The adjoining windows, with no gap between. Absent at an edge. */
export function neighbours(window: Window): Record<'left' | 'up' | 'down' | 'right', Position | undefined> {
  const { count, row, column, isWide, rows, columns } = window;
  const here = { count, row, column, isWide };
  return {
    left: column > 1 ? reachingBack({ ...here, column: column - 1 }) : undefined,
    up: row > 1 ? { ...here, row: Math.max(1, row - MAX_ROWS) } : undefined,
    down: row + rows <= count ? { ...here, row: row + rows } : undefined,
    right: column + columns <= count ? { ...here, column: column + columns } : undefined,
  };
}

/** The same corner at the other width. At the table's right edge, a window can only widen to the left. */
export function otherWidth({ count, row, column, isWide, columns }: Window): Position {
  if (!isWide && column + columns > count) return reachingBack({ count, row, column: count, isWide: true });
  return { count, row, column, isWide: !isWide };
}

/** The leftmost window that still shows this column. */
function reachingBack(position: Position): Position {
  let { column } = position;
  while (column > 1 && column - 1 + windowAt({ ...position, column: column - 1 }).columns > position.column) column--;
  return { ...position, column };
}
