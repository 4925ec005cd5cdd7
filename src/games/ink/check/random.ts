import { between, hashSeed } from '../../../engine/dice.js';
import type { Option } from './options.js';
import type { InkPlay } from './summary.js';
import type { Walker } from './walker.js';

const RUNS = 200;
const LONGEST_RUN = 1_000;

/** From 0 up to, but not including, 1. */
export type Random = () => number;

export function createRandom(seed: string): Random {
  const holder = { dice: hashSeed(seed) };
  return () => between(holder, 0, 2 ** 32 - 1) / 2 ** 32;
}

export function pick<Item>(items: Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)];
}

/** Plays as someone who picks blindly and always attacks, to measure how long a run is. */
export function playRandomly(walker: Walker, goOn: () => boolean): InkPlay['lengths'] {
  const random = createRandom('lengths');
  const attacks = ([option]: Option[]): boolean => !option || !('tactic' in option) || option.tactic === 'attack';
  const lengths: number[] = [];

  for (let run = 1; run <= RUNS && goOn(); run++) {
    let spot = walker.start(`check-${run}`);
    while (spot && spot.trail.length < LONGEST_RUN && goOn()) {
      const option = pick(pick(spot.options.filter(attacks), random) ?? [], random);
      if (!option) break;
      spot = walker.take(spot, option);
    }
    if (spot?.state.scene.ending) lengths.push(spot.trail.length);
  }

  if (lengths.length === 0) return undefined;
  const median = lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  return { runs: lengths.length, min: Math.min(...lengths), median, max: Math.max(...lengths) };
}
