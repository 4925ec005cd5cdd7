import { primeCeiling } from './nth.js';

export const MAX_COUNT = 1_000_000_000;
/** Up to this many primes, the whole table fits the code block. */
export const WHOLE_IN_TEXT = 10;

const MAX_WIDTH = 70;
const MAX_ROWS = 10;

/** A window's top-left corner in the table of `count` primes. Rows and columns count from 1. */
export interface Position {
  count: number;
  row: number;
  column: number;
}

export interface Window extends Position {
  rows: number;
  columns: number;
}

/** Sized from a ceiling on the primes, so that no prime is needed to know where an arrow leads. */
export function windowAt(position: Position): Window {
  const { count, row, column } = position;
  if (count <= WHOLE_IN_TEXT) return { count, row: 1, column: 1, rows: count, columns: count };

  const rows = Math.min(MAX_ROWS, count - row + 1);
  const rowPrime = primeCeiling(row + rows - 1);
  const widthWith = (columns: number): number => {
    const product = BigInt(rowPrime) * BigInt(primeCeiling(column + columns - 1));
    return String(rowPrime).length + 2 + columns * (String(product).length + 3);
  };
  let columns = 1;
  while (column + columns <= count && widthWith(columns + 1) <= MAX_WIDTH) columns++;
  return { ...position, rows, columns };
}

/** The adjoining windows, with no gap between. Absent at an edge. */
export function neighbours({
  count,
  row,
  column,
  rows,
  columns,
}: Window): Record<'left' | 'up' | 'down' | 'right', Position | undefined> {
  let left = column - 1;
  while (left > 1 && left - 1 + windowAt({ count, row, column: left - 1 }).columns >= column) left--;
  return {
    left: column > 1 ? { count, row, column: left } : undefined,
    up: row > 1 ? { count, row: Math.max(1, row - MAX_ROWS), column } : undefined,
    down: row + rows <= count ? { count, row: row + rows, column } : undefined,
    right: column + columns <= count ? { count, row, column: column + columns } : undefined,
  };
}
