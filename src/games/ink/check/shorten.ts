import { stagesOf } from './trail.js';
import type { Walker } from './walker.js';

/** Replays each fault with stretches of its trail left out. The walker keeps whichever shorter trail still fails. */
export function shortenFaults(walker: Walker, shouldContinue: () => boolean): void {
  const { faults } = walker.tally;
  const shortestFirst = [...faults].sort(([, a], [, b]) => a.trail.length - b.trail.length);

  for (const [key, { trail }] of shortestFirst) {
    const best = (): string[] => stagesOf(faults.get(key)?.trail ?? trail).flatMap(({ option }) => option?.key ?? []);
    for (let size = best().length >> 1; size >= 1; size >>= 1) {
      for (let at = best().length - 1 - size; at >= 0; at -= size) {
        if (!shouldContinue()) return;
        follow(walker, trail.seed, best().toSpliced(at, size), shouldContinue);
      }
    }
  }
}

/** Skips a choice that is no longer on offer: it was probably part of the detour that was cut. */
function follow(walker: Walker, seed: string, keys: string[], shouldContinue: () => boolean): void {
  let position = walker.start(seed);
  for (const key of keys) {
    if (!position || !shouldContinue()) return;
    const option = position.options.flat().find((each) => each.key === key);
    if (option) position = walker.take(position, option);
  }
}
