import { PARTS, type Part, type Thing } from './cast.js';
import { ENOUGH, type Mystery } from './generate.js';
import { deduce } from './solve.js';

/** Some clues, numbered from 1, and all that they leave for one part of the answer. */
export interface Step {
  clues: number[];
  part: Part;
  left: Thing[];
}

/** Narrows the answer down by as few new clues at a time as will do it. What one clue says by itself is no step. */
export function reasonOut({ cast, clues }: Mystery): Step[] {
  const numbers = Array.from({ length: ENOUGH }, (_, at) => at + 1);
  const subsets = numbers.reduce<number[][]>((all, n) => [...all, ...all.map((some) => [...some, n])], [[]]);
  const findings = subsets.flatMap((some) => {
    const writers = deduce(
      cast,
      clues.filter((_, at) => some.includes(at + 1)),
    );
    return PARTS.map((part) => ({
      clues: some,
      part,
      left: cast[part].filter((id) => writers.some((one) => one[part] === id)),
    }));
  });

  const known = { ...cast };
  const steps: Step[] = [];
  for (const used = new Set<number>(); ;) {
    const cost = ({ clues: some, left }: Step): number =>
      100 * some.filter((n) => !used.has(n)).length + 10 * left.length + some.length;
    const [next] = findings
      .filter(({ part, left }) => left.length < known[part].length && left.every((id) => known[part].includes(id)))
      .sort((a, b) => cost(a) - cost(b));
    if (!next) return steps;
    known[next.part] = next.left;
    for (const n of next.clues) used.add(n);
    if (next.clues.length > 1 && next.left.length <= (steps.length === 0 ? 2 : 1)) steps.push(next);
  }
}
