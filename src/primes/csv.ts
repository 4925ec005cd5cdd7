import { firstPrimes } from './small.js';

// The CSV of this many primes is over 30 MB, more than a request to Discord may hold.
const BEYOND_ANY_UPLOAD = 2000;

/** The whole table, with an empty corner. Products this small are exact as plain numbers. */
export function tableCsv(count: number): Uint8Array {
  const primes = firstPrimes(count);
  const rows = primes.map((row) => `${row},${primes.map((column) => row * column).join(',')}\n`);
  return new TextEncoder().encode(`,${primes.join(',')}\n${rows.join('')}`);
}

/** The most primes whose CSV fits in `bytes`, without writing one. */
export function mostWithin(bytes: number): number {
  const primes = firstPrimes(BEYOND_ANY_UPLOAD);
  // The header row's line break.
  let size = 1;
  for (const [before, prime] of primes.entries()) {
    // A new prime adds two headers, its square, and each product with an earlier prime twice, all with separators.
    let products = before;
    for (let power = 1; power <= prime * prime; power *= 10)
      products += before - countBelow(primes, before, power / prime);
    size += 2 * (String(prime).length + 1) + String(prime * prime).length + 1 + 2 * products;
    if (size > bytes) return before;
  }
  return primes.length;
}

/** How many of the first `length` sorted values are below `bound`. */
function countBelow(sorted: number[], length: number, bound: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}
