import { LRUCache } from 'lru-cache';
import { primesBetween } from '../primes/sieve.js';
import type { Workers } from './index.js';

// How many more primes are found on each side of a request: 200 presses of an arrow before the worker is needed again.
const MARGIN = 2000;
const KEPT_STRETCHES = 64;
const SMALL_PRIMES_BELOW = 50_000;

// Runs of primes, keyed by the position of the first. Primes never change, so every bot in a process may share them.
const stretches = new LRUCache<number, number[]>({ max: KEPT_STRETCHES });
let smallPrimes: number[] | undefined;

/** `length` primes from number `first` on: at once if they are small or near a recent request, else from a worker. */
export async function lookUpPrimes(
  workers: Workers,
  first: number,
  length: number,
  userId: string,
): Promise<number[] | 'busy'> {
  const cut = (stretch: number[], start: number): number[] => stretch.slice(first - start, first - start + length);
  const covers = (stretch: number[], start: number): boolean =>
    start <= first && first + length <= start + stretch.length;

  smallPrimes ??= primesBetween(2, SMALL_PRIMES_BELOW);
  if (covers(smallPrimes, 1)) return cut(smallPrimes, 1);
  for (const [start, stretch] of stretches)
    if (covers(stretch, start)) return cut(stretches.get(start) ?? stretch, start);

  const start = first - MARGIN;
  const stretch = await workers.run('primes', { first: start, length: length + 2 * MARGIN }, userId);
  if (stretch === 'busy') return stretch;
  stretches.set(start, stretch);
  return cut(stretch, start);
}
