import { between, type Dice } from './dice.js';
import { must } from './must.js';

/** A seeded random generator that keeps its own state, for code that makes many rolls in a row. */
export interface Chance {
  /** Bounds included. */
  between(min: number, max: number): number;
  pick<T>(options: readonly T[]): T;
  shuffle<T>(options: readonly T[]): T[];
}

export function chanceFrom(dice: Dice): Chance {
  const holder = { dice };
  return {
    between: (min, max) => between(holder, min, max),
    pick: (options) => must(options[between(holder, 0, options.length - 1)], 'option to pick'),
    shuffle(options) {
      const left = [...options];
      return options.map(() => left.splice(between(holder, 0, left.length - 1), 1)[0] as (typeof left)[number]);
    },
  };
}
