// A team that looks for each member's best move, by trying the round with other dice than the real ones.
import { hashSeed } from '../../../src/engine/dice.js';
import { isUp } from '../../../src/engine/combat/team.js';
import { type RaidState, roundOf, step } from '../../../src/games/raid/rules.js';
import { attackers, helpers, type Team } from './teams.js';

const DICE = ['a', 'b', 'c'].map(hashSeed);

/** In points of health. A foe's health is worth more, since it costs rounds too. */
function worthOf({ team: { allies, foes, bandages }, phase }: RaidState): number {
  const heroes = allies.map(({ hero: { hp }, condition: { poised = 0 } }) =>
    hp > 0 ? 12 + hp + Math.min(hp, 12) / 2 + (phase === 'fight' && poised ? poised + 1 : 0) : 0,
  );
  const threats = foes.map(({ hp }) => (hp > 0 ? -1.5 * hp - 3 * allies.length : 0));
  return [...heroes, ...threats].reduce((sum, each) => sum + each, 7 * bandages);
}

function optionsOf({ team: { allies, foes, marks } }: RaidState, seat: number): string[] {
  const friends = allies.filter((ally) => ally.seat !== seat && isUp(ally)).map((ally) => ally.seat);
  return [
    ...foes.flatMap(({ hp }, slot) => (hp > 0 ? `attack:${slot}` : [])),
    'guard',
    ...friends.map((friend) => `setup:${friend}`),
    ...friends.filter((friend) => marks.flat().includes(friend)).map((friend) => `cover:${friend}`),
    ...allies.filter(({ hero }) => hero.hp < hero.maxHp - 8).map((ally) => `mend:${ally.seat}`),
  ];
}

/** Starts from the better of two simple plans, and lets each member in turn improve on their own move. */
export const planners: Team = (state) => {
  const rate = (moves: Map<number, string>) => {
    const input = roundOf(
      state.team.allies.map(({ seat }) => ({ seat, move: moves.get(seat) })),
      state.omen!,
    );
    const worths = DICE.map((dice) => worthOf(step({ ...state, team: { ...state.team, dice } }, input)));
    return { moves, worth: worths.reduce((sum, each) => sum + each) };
  };
  const bestOf = (plans: Map<number, string>[]) => plans.map(rate).sort((a, b) => b.worth - a.worth)[0]!.moves;
  let plan = bestOf([helpers(state), attackers(state)]);
  for (const { seat } of state.team.allies)
    plan = bestOf([plan, ...optionsOf(state, seat).map((move) => new Map([...plan, [seat, move]]))]);
  return plan;
};
