// What the benchmark measures of a raid.
import { isUp } from '../../../src/engine/combat/team.js';
import type { RaidState } from '../../../src/games/raid/rules.js';
import { raidOf, type Team } from './teams.js';

type Options = Parameters<typeof raidOf>[3];

/**
 * The share of raids won, in per cent, and the rounds of each win. `repeats` is the share of a standing hero's moves
 * that were their third of one move in a row, in the same fight.
 */
export function figuresOf(seeds: string[], size: number, team: Team, options?: Options) {
  const rounds: number[] = [];
  let [made, repeated] = [0, 0];
  for (const seed of seeds) {
    let history: Map<number, string>[] = [];
    const watched = (state: RaidState) => {
      const moves = team(state);
      if (state.team.round === 1) history = [];
      for (const { seat } of state.team.allies.filter(isUp)) {
        made++;
        if (history.length === 2 && history.every((earlier) => earlier.get(seat) === moves.get(seat))) repeated++;
      }
      history = [...history.slice(-1), moves];
      return moves;
    };
    const last = [...raidOf(seed, size, watched, options)].at(-1)!;
    if (last.phase === 'won') rounds.push(last.rounds);
  }
  return { wins: (100 * rounds.length) / seeds.length, rounds, repeats: (100 * repeated) / made };
}
