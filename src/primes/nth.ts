import { countPrimes } from './counting.js';
import { primesBetween } from './sieve.js';

const STRETCH = 1 << 18;
const EULER_GAMMA = 0.5772156649015329;
const FIRST_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

/** `length` primes, starting with prime number `first` (2 is number 1). Counts to a guess, then sieves from there. */
export function primesFrom(first: number, length: number): number[] {
  let low = guessPrime(first);
  let before = countPrimes(low - 1);
  while (before >= first) {
    before -= primesBetween(low - STRETCH, low).length;
    low = Math.max(2, low - STRETCH);
  }

  const primes: number[] = [];
  for (; primes.length < length; low += STRETCH) {
    for (const prime of primesBetween(low, low + STRETCH)) {
      if (++before >= first && primes.length < length) primes.push(prime);
    }
  }
  return primes;
}

/** Never below prime number `n` (exact for ten, then Rosser's bound), and never falling as `n` rises. */
export function primeCeiling(n: number): number {
  return FIRST_PRIMES[n - 1] ?? Math.ceil(n * (Math.log(n) + Math.log(Math.log(n))));
}

/** Solves li(x) − li(√x)/2 = n by Newton's method, which lands within a few stretches of the prime. */
function guessPrime(n: number): number {
  if (n < 1000) return 2;
  let x = n * Math.log(n);
  for (let round = 0; round < 8; round++) x -= (li(x) - li(Math.sqrt(x)) / 2 - n) * Math.log(x);
  return Math.floor(x);
}

function li(x: number): number {
  const log = Math.log(x);
  let sum = EULER_GAMMA + Math.log(log);
  for (let k = 1, power = log; k < 120; power *= log / ++k) sum += power / k;
  return sum;
}
