/**
 * How many primes are at most `x`, in about x^(3/4) steps and √x memory (the method known as Lucy_Hedgehog's).
 * It keeps, for every value of ⌊x/k⌋, how many numbers up to it survive the sieve so far, and sieves those counts.
 */
export function countPrimes(x: number): number {
  if (x < 2) return 0;
  const root = Math.floor(Math.sqrt(x));
  // small[v] is the count up to v, and large[k] the count up to ⌊x/k⌋.
  const small = new Int32Array(root + 1).map((_, v) => v - 1);
  const large = new Float64Array(root + 1).map((_, k) => Math.floor(x / k) - 1);

  for (let p = 2; p <= root; p++) {
    const below = small[p - 1]!;
    if (small[p] === below) continue;
    const square = p * p;
    const last = Math.min(root, Math.floor(x / square));
    for (let k = 1; k <= last; k++) {
      const kp = k * p;
      large[k]! -= (kp <= root ? large[kp]! : small[Math.floor(x / kp)]!) - below;
    }
    for (let v = root; v >= square; v--) small[v]! -= small[(v / p) | 0]! - below;
  }
  return large[1]!;
}
