/** The primes from `low` up to but not including `high`. Costs the length of the stretch, plus the root of `high`. */
export function primesBetween(low: number, high: number): number[] {
  const start = Math.max(2, low);
  if (high <= start) return [];
  const composite = new Uint8Array(high - start);
  for (const prime of primesBetween(2, Math.floor(Math.sqrt(high - 1)) + 1)) {
    const first = Math.max(prime * prime, Math.ceil(start / prime) * prime);
    for (let at = first - start; at < composite.length; at += prime) composite[at] = 1;
  }
  const primes: number[] = [];
  for (let at = 0; at < composite.length; at++) if (!composite[at]) primes.push(start + at);
  return primes;
}
