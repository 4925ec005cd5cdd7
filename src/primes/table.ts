/** The multiplication table with its headers, right-aligned in equal columns. The corner is empty. */
export function formatTable(primes: number[]): string {
  const rows = [['', ...primes], ...primes.map((row) => [row, ...primes.map((column) => row * column)])];
  const width = Math.max(...rows.flat().map((cell) => String(cell).length));
  return rows.map((row) => row.map((cell) => `${String(cell).padStart(width)} |`).join(' ')).join('\n');
}
