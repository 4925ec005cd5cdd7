import { type Dice, roll } from '../dice.js';
import { must } from './state.js';

/** Dice that advance by themselves, for the many rolls that build one house. */
export interface Chance {
  /** Bounds included. */
  between(min: number, max: number): number;
  pick<T>(options: readonly T[]): T;
  shuffle<T>(options: readonly T[]): T[];
}

export function chanceFrom(start: Dice): Chance {
  let dice = start;
  const between = (min: number, max: number): number => {
    const [value, next] = roll(dice, max - min + 1);
    dice = next;
    return min + value - 1;
  };
  return {
    between,
    pick: (options) => must(options[between(0, options.length - 1)], 'option to pick'),
    shuffle(options) {
      const left = [...options];
      return options.flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
  };
}
