import type { Search, Searched } from './exhaustive.js';
import type { Guide } from './guided.js';
import { playRandomly } from './random.js';
import type { Progress } from '../../../engine/stories/report.js';
import type { InkPlay } from './summary.js';
import { shortenFaults } from './shorten.js';
import type { Walker } from './walker.js';

/** The share of the budget by which each stage must be over. */
const UNTIL = { opening: 0.1, random: 0.2, covering: 0.65, exhaustive: 0.85, guided: 0.95, shortening: 1 };
const OPENING_MOVES = 300;
const STALLED_MOVES = 1_500;
/** A fault can hide in a combination of choices that have all been taken, so play goes on a little longer. */
const MOVES_AFTER_COVERAGE = 2_000;

interface Stages {
  walker: Walker;
  guide: Guide;
  search: Search;
  usesDice: boolean;
  isCovered: () => boolean;
  /** The share of the budget that is used. */
  spent: (stage: Progress['stage']) => number;
}

/** Divides the budget between the stages. Reaching every choice comes before searching every state, which few stories permit. */
export function runStages({ walker, guide, search, usesDice, isCovered, spent }: Stages): {
  searched?: Searched;
  lengths: InkPlay['lengths'];
} {
  const { tally } = walker;
  let searched = search(() => tally.moves < OPENING_MOVES && spent('exhaustive') < UNTIL.opening);
  const lengths = playRandomly(walker, () => spent('random') < UNTIL.random);

  if (!searched) {
    let gain = { choices: 0, at: tally.moves };
    guide.explore(walker, () => {
      if (tally.taken.size > gain.choices) gain = { choices: tally.taken.size, at: tally.moves };
      return !isCovered() && tally.moves - gain.at < STALLED_MOVES && spent('guided') < UNTIL.covering;
    });
    // The search stops as soon as the queued moves would overrun the budget, at the pace so far.
    searched = search((waiting) => spent('exhaustive') * (1 + waiting / (tally.moves || 1)) < UNTIL.exhaustive);
  }

  if (searched && !usesDice) return { searched, lengths };
  // Other seeds may reach choices that the searched seeds did not.
  let lastMove = Infinity;
  guide.explore(walker, () => {
    if (lastMove === Infinity && isCovered()) lastMove = tally.moves + (searched ? 0 : MOVES_AFTER_COVERAGE);
    return tally.moves < lastMove && spent('guided') < UNTIL.guided;
  });
  shortenFaults(walker, () => spent('shortening') < UNTIL.shortening);
  return { searched, lengths };
}
