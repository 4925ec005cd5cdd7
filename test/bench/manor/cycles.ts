// Fights played by repeating one move, or two in turn.
import { type Fight, fightOptions, stepFight } from '../../../src/engine/combat/index.js';

const MOVES = ['guard', 'attack:0', 'attack:1', 'attack:2'];
const CYCLES = MOVES.flatMap((one) => MOVES.map((other) => [one, other]));

/** A move that is not on offer gives way to the first that is. */
function wins(start: Fight, cycle: string[]): boolean {
  let fight = start;
  for (let turn = 0; !fight.outcome; turn++) {
    const options = fightOptions(fight);
    fight = stepFight(fight, options.find((id) => id === cycle[turn % 2]) ?? options[0]!);
  }
  return fight.outcome === 'won';
}

/** The share of `fights`, in per cent, won by whichever cycle wins most. */
export function bestCycleWins(fights: Fight[]): number {
  return (
    (100 * Math.max(...CYCLES.map((cycle) => fights.filter((fight) => wins(fight, cycle)).length))) / fights.length
  );
}
