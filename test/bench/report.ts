export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** As markdown, ready for docs/. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => String(row[column]).length)),
  );
  for (const row of [header, widths.map((width) => '-'.repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => String(cell).padEnd(widths[column] ?? 0)).join(' | ')} |`);
  }
  console.log();
}
