import type { Chart } from '../engine/chart.js';
import type { Legend } from '../pictures/legend.js';
import type { Entry } from '../pictures/page.js';
import { countFile } from '../pingpong/file.js';
import type { Rule } from '../pingpong/rules.js';
import { primesFrom } from '../primes/nth.js';
import type { Headers } from '../primes/table.js';
import { toPlain } from '../text/shield.js';
import type { Unzipped, Unzipping } from './unzip.js';

// What a worker thread can be asked to do. The canvas is large, so only a thread that draws loads it.

export async function chart(input: { chart: Chart; legend: Legend }): Promise<Uint8Array> {
  return (await import('../pictures/chart.js')).drawChart(input.chart, input.legend);
}

export async function page(entry: Entry): Promise<{ jpeg: Uint8Array; hasName: boolean }> {
  return (await import('../pictures/page.js')).drawPage(entry);
}

export async function table(input: Headers): Promise<Uint8Array> {
  return (await import('../pictures/table.js')).drawTable(input);
}

export async function shrink(bytes: Uint8Array): Promise<Uint8Array | string> {
  return (await import('../pictures/shrink.js')).shrink(bytes);
}

export async function unzip(input: Unzipping): Promise<Unzipped> {
  return (await import('./unzip.js')).unzip(input);
}

export function primes({ first, length }: { first: number; length: number }): number[] {
  return primesFrom(first, length);
}

export function countText({ end, rules }: { end: bigint; rules: Rule[] }): Uint8Array {
  return countFile(end, rules);
}

/** Rows of an export, as JSON with commas between. A game's state arrives as text, and is written as what it holds. */
export function exportRows({ rows, areGames }: { rows: { state?: string }[]; areGames: boolean }): Uint8Array {
  const opened = rows.map((row) => (areGames && row.state ? { ...row, state: JSON.parse(row.state) as unknown } : row));
  const json = JSON.stringify(
    opened,
    (_key, value: unknown) => (typeof value === 'string' ? toPlain(value) : value),
    1,
  );
  return new TextEncoder().encode(json.slice(1, -2));
}

export { tableCsv } from '../primes/csv.js';
