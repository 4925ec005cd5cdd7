// Teams for a raid. They use the numbers that the card shows, and no dice.
import { attackOn, blowOf, breakingPoint, intentOf, stanceOf } from '../../../src/engine/combat/odds.js';
import { isUp, sideOf } from '../../../src/engine/combat/team.js';
import { hashSeed } from '../../../src/engine/dice.js';
import { boonOf, GUEST_IDS, type Raider } from '../../../src/games/raid/heroes.js';
import { raid } from '../../../src/games/raid/kind.js';
import { prizesOf, type RaidState } from '../../../src/games/raid/rules.js';

/** Each seat's move in a fight. */
export type Team = (state: RaidState) => Map<number, string>;

/** Every state of one raid. Both teams choose guests and share out spoils alike. */
export function* raidOf(seed: string, size: number, team: Team): Generator<RaidState> {
  const seats = Array.from({ length: size }, (_, at) => at + 1);
  for (let state = raid.start(seed); ;) {
    yield state;
    if (state.phase === 'won' || state.phase === 'lost') return;
    const guests = new Map(seats.map((seat) => [seat, `guest:${GUEST_IDS[(hashSeed(seed) + seat) % 4]}`]));
    const moves = state.phase === 'guests' ? guests : state.phase === 'spoils' ? shareOut(state) : team(state);
    state = raid.step(state, {
      kind: 'move',
      id: 'round',
      team: seats.map((seat) => ({ seat, move: moves.get(seat) })),
    });
  }
}

function shareOut(state: RaidState): Map<number, string> {
  const moves = new Map<number, string>();
  const healthiest = state.team.allies.toSorted((a, b) => b.hero.hp - a.hero.hp);
  for (const prize of prizesOf(state).sort((a, b) => Number(Boolean(boonOf(a))) - Number(Boolean(boonOf(b))))) {
    const taker = healthiest.find(
      ({ seat, hero }) => !moves.has(seat) && (boonOf(prize) ?? hero.weapons[0]!.tier === 0),
    );
    if (taker) moves.set(taker.seat, `take:${prize}`);
  }
  return moves;
}

const weakestFoe = ({ team: { foes } }: RaidState): number =>
  foes.indexOf(foes.filter(({ hp }) => hp > 0).sort((a, b) => a.hp - b.hp)[0]!);

/** All hit the weakest foe. */
export const attackers: Team = (state) =>
  new Map(state.team.allies.map(({ seat }) => [seat, `attack:${weakestFoe(state)}`]));

/** Revives and mends, covers whoever faces a big blow, and pairs off the rest to set up the hardest hitters. */
export const helpers: Team = (state) => {
  const { team } = state;
  const moves = new Map<number, string>();
  const free = (): Raider[] => team.allies.filter((ally) => isUp(ally) && !moves.has(ally.seat));
  const slot = weakestFoe(state);
  const target = team.foes[slot]!;
  const blow = (ally: Raider, isSetUp = false): number => {
    const side = sideOf(team, isSetUp ? { ...ally, condition: { poised: 4 }, twists: { pierce: 1 } } : ally);
    const { chance, min, max } = attackOn(side, target);
    return (chance * (min + max)) / 200;
  };

  // A blow that the team can expect to interrupt, or a foe that it can expect to fell, is no threat.
  const intent = intentOf(target);
  const needed = Math.min(target.hp, (intent.kind === 'strike' && breakingPoint(sideOf(team), intent)) || Infinity);
  const best = free()
    .map((ally) => blow(ally, true))
    .sort((a, b) => b - a);
  const power = Math.max(
    best.slice(0, best.length / 2).reduce((sum, each) => sum + each, 0) + (best.length % 2) * 3,
    free().reduce((sum, ally) => sum + blow(ally), 0),
  );
  const isAllIn = power >= needed && intent.kind === 'strike' && Boolean(intent.heavy);

  if (!isAllIn) {
    let { bandages } = team;
    for (const patient of team.allies.filter(({ hero }) => hero.hp <= 10).sort((a, b) => a.hero.hp - b.hero.hp)) {
      const [medic] = free().sort((a, b) => b.mends - a.mends || blow(a) - blow(b));
      if (medic && bandages-- > 0) moves.set(medic.seat, `mend:${patient.seat}`);
    }
  }
  for (const [at, foe] of team.foes.entries()) {
    const strike = intentOf(foe);
    if (strike.kind !== 'strike' || !strike.heavy || (isAllIn && foe === target)) continue;
    for (const victim of team.allies.filter(({ seat }) => team.marks[at]!.includes(seat))) {
      if (blowOf(sideOf(team, victim), foe, strike).damage < 7 || moves.get(victim.seat)?.startsWith('cover')) continue;
      const rank = (ally: Raider): number =>
        ally.hero.hp + (ally.twists.thorns ? 20 : 0) + (team.marks[at]!.includes(ally.seat) ? 30 : 0);
      const [friend] = free()
        .filter((ally) => (strike.pins ? ally !== victim : true))
        .sort((a, b) => rank(b) - rank(a));
      if (friend) moves.set(friend.seat, friend === victim ? 'guard' : `cover:${victim.seat}`);
    }
  }
  if (stanceOf(target, 'counter') && power < target.hp) for (const { seat } of free()) moves.set(seat, 'guard');

  const ghosts = team.allies.filter((ally) => !isUp(ally));
  for (let left = free(); left.length > 0; left = free()) {
    const [striker, ...others] = left.sort((a, b) => blow(b, true) - b.setsUp - (blow(a, true) - a.setsUp));
    moves.set(striker!.seat, `attack:${slot}`);
    const setter =
      ghosts.pop() ?? others.findLast((ally) => blow(striker!, true) + ally.setsUp - 4 > blow(striker!) + blow(ally));
    if (setter) moves.set(setter.seat, `setup:${striker!.seat}`);
  }
  for (const { seat } of ghosts) moves.set(seat, `attack:${slot}`);
  return moves;
};
