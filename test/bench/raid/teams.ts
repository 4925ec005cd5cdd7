// Teams for a raid. They use the numbers that the card shows, and no dice.
import type { Foe } from '../../../src/engine/combat/index.js';
import { attackOn, blowOf, breakingPoint, intentOf, stanceOf } from '../../../src/engine/combat/odds.js';
import { isUp, sideOf } from '../../../src/engine/combat/team.js';
import { hashSeed } from '../../../src/engine/dice.js';
import { NORMAL } from '../../../src/games/raid/cellars.js';
import { boonOf, GUEST_IDS, type Raider, type RaidGuest } from '../../../src/games/raid/heroes.js';
import { OMEN_IDS } from '../../../src/games/raid/omens.js';
import { raidAt } from '../../../src/games/raid/kind.js';
import { prizesOf, type RaidState, roundOf } from '../../../src/games/raid/rules.js';

/** Each seat's move in a fight. */
export type Team = (state: RaidState) => Map<number, string>;

/** Every state of one raid. The seed picks the omen, and the guests unless they are given: seats take those in turn. */
export function* raidOf(
  seed: string,
  size: number,
  team: Team,
  { level = NORMAL, guests = [] as RaidGuest[] } = {},
): Generator<RaidState> {
  const raid = raidAt(level);
  const seats = Array.from({ length: size }, (_, at) => at + 1);
  const omen = OMEN_IDS[hashSeed(`omen ${seed}`) % OMEN_IDS.length]!;
  const guestAt = (seat: number) => guests[(seat - 1) % guests.length] ?? GUEST_IDS[(hashSeed(seed) + seat) % 4];
  const chosen = new Map(seats.map((seat) => [seat, `guest:${guestAt(seat)}`]));
  for (let state = raid.start(seed); ;) {
    yield state;
    if (state.phase === 'won' || state.phase === 'lost') return;
    const moves = state.phase === 'guests' ? chosen : state.phase === 'spoils' ? shareOut(state) : team(state);
    state = raid.step(
      state,
      roundOf(
        seats.map((seat) => ({ seat, move: moves.get(seat) })),
        omen,
      ),
    );
  }
}

/** Prizes go to Chemists first, who make most of them, and then to the healthiest. */
function shareOut(state: RaidState): Map<number, string> {
  const moves = new Map<number, string>();
  const healthiest = state.team.allies.toSorted(
    (a, b) => (b.twists.reach ?? 0) - (a.twists.reach ?? 0) || b.hero.hp - a.hero.hp,
  );
  for (const prize of prizesOf(state).sort((a, b) => Number(Boolean(boonOf(a))) - Number(Boolean(boonOf(b))))) {
    const taker = healthiest.find(
      ({ seat, hero }) => !moves.has(seat) && (boonOf(prize) ?? hero.weapons[0]!.tier === 0),
    );
    if (taker) moves.set(taker.seat, `take:${prize}`);
  }
  return moves;
}

export const weakestFoe = ({ team: { foes } }: RaidState): number =>
  foes.indexOf(foes.filter(({ hp }) => hp > 0).sort((a, b) => a.hp - b.hp)[0]!);

/** All hit the weakest foe. */
export const attackers: Team = (state) =>
  new Map(state.team.allies.map(({ seat }) => [seat, `attack:${weakestFoe(state)}`]));

/** Revives and mends, covers whoever faces a big blow, and pairs off the rest to set up the hardest hitters. */
export const helpers: Team = (state) => {
  const { team } = state;
  const moves = new Map<number, string>();
  const free = (): Raider[] => team.allies.filter((ally) => isUp(ally) && !moves.has(ally.seat));
  // A blow that can be interrupted comes first, and a foe that would counter or has hardened comes last.
  const urgency = (foe: Foe): number =>
    100 * Number('breaksAt' in intentOf(foe)) -
    10 * stanceOf(foe, 'counter') -
    4 * stanceOf(foe, 'harden') -
    foe.hp / team.allies.length;
  const target = team.foes.filter(({ hp }) => hp > 0).sort((a, b) => urgency(b) - urgency(a))[0]!;
  const slot = team.foes.indexOf(target);
  const blow = (ally: Raider, isSetUp = false): number => {
    const side = sideOf(
      team,
      isSetUp ? { ...ally, condition: { poised: 4 + (ally.condition.poised ?? 0) }, twists: { pierce: 1 } } : ally,
    );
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
        ally.hero.hp + 5 * ally.poise + (team.marks[at]!.includes(ally.seat) ? 30 : 0);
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
