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
export function playRandomly(walker: Walker, shouldContinue: () => boolean): InkPlay['lengths'] {
  const random = createRandom('lengths');
  const attacks = ([option]: Option[]): boolean => !option || !('tactic' in option) || option.tactic === 'attack';
  const lengths: number[] = [];

  for (let run = 1; run <= RUNS && shouldContinue(); run++) {
    let position = walker.start(`check-${run}`);
    while (position && position.trail.length < LONGEST_RUN && shouldContinue()) {
      const option = pick(pick(position.options.filter(attacks), random) ?? [], random);
      if (!option) break;
      position = walker.take(position, option);
    }
    if (position?.state.scene.ending) lengths.push(position.trail.length);
  }

  if (lengths.length === 0) return undefined;
  const median = lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  return { runs: lengths.length, min: Math.min(...lengths), median, max: Math.max(...lengths) };
}
