/** The primes that head a table's rows and columns. */
export interface Headers {
  rows: number[];
  columns: number[];
}

/** Headers and exact products as text, with an empty corner. */
export function cellsOf({ rows, columns }: Headers): string[][] {
  const products = (row: number): string[] => columns.map((column) => String(BigInt(row) * BigInt(column)));
  return [['', ...columns.map(String)], ...rows.map((row) => [String(row), ...products(row)])];
}

/** Right-aligned in equal columns. With `tight`, the row headers take only the room that they need. */
export function formatTable(headers: Headers, { tight = false } = {}): string {
  const cells = cellsOf(headers);
  const width = widest(cells.flat());
  const firstWidth = tight ? widest(headers.rows.map(String)) : width;
  return cells.map((row) => row.map((cell, at) => `${cell.padStart(at ? width : firstWidth)} |`).join(' ')).join('\n');
}

function widest(cells: string[]): number {
  return Math.max(...cells.map((cell) => cell.length));
}
