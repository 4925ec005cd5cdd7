// Rules that a team can follow with little or no reading of the card.
import { intentOf } from '../../../src/engine/combat/odds.js';
import { isUp } from '../../../src/engine/combat/team.js';
import type { Raider, RaidGuest } from '../../../src/games/raid/heroes.js';
import type { RaidState } from '../../../src/games/raid/rules.js';
import { type Team, weakestFoe } from './teams.js';

/** Anyone at 10 health is mended. Of the rest, those that `setsUp` picks set up the others, who hit the weakest foe. */
function pairs(setsUp: (ally: Raider, state: RaidState) => boolean): Team {
  return (state) => {
    const { allies, bandages } = state.team;
    const moves = new Map<number, string>();
    const free = (): Raider[] => allies.filter(({ seat }) => !moves.has(seat));
    const patients = allies.filter(({ hero }) => hero.hp <= 10).sort((a, b) => a.hero.hp - b.hero.hp);
    for (const patient of patients.slice(0, bandages)) {
      const [medic] = free()
        .filter(isUp)
        .sort((a, b) => Number(setsUp(b, state)) - Number(setsUp(a, state)));
      if (medic) moves.set(medic.seat, `mend:${patient.seat}`);
    }
    const hitters = free().filter((ally) => isUp(ally) && !setsUp(ally, state));
    for (const ally of free()) {
      const friend = (setsUp(ally, state) || !isUp(ally)) && hitters.shift();
      moves.set(ally.seat, friend ? `setup:${friend.seat}` : `attack:${weakestFoe(state)}`);
    }
    return moves;
  };
}

/** All guard when `isTime`, and otherwise follow `team`. */
function guarding(isTime: (state: RaidState) => boolean, team: Team): Team {
  return (state) => (isTime(state) ? new Map(state.team.allies.map(({ seat }) => [seat, 'guard'])) : team(state));
}

const fixedPairs = pairs(({ guest }) => guest === 'burglar');
const takingTurns = pairs(({ seat }, { rounds }) => (seat + rounds) % 2 === 0);
const hitting = pairs(() => false);
const isHeavy = ({ team }: RaidState): boolean => team.foes.some((foe) => foe.hp > 0 && 'heavy' in intentOf(foe));

export const DULL_TEAMS: Record<string, { team: Team; guests: RaidGuest[] }> = {
  'Burglars set up Chemists': { team: fixedPairs, guests: ['chemist', 'burglar'] },
  'Chemists take turns to set up': { team: takingTurns, guests: ['chemist'] },
  'Chemists and Doctors take turns': { team: takingTurns, guests: ['chemist', 'doctor'] },
  'Burglars take turns': { team: takingTurns, guests: ['burglar'] },
  'Chemists hit': { team: hitting, guests: ['chemist'] },
  'Doctors hit': { team: hitting, guests: ['doctor'] },
  'Duellists guard, then hit': { team: guarding(({ rounds }) => rounds % 2 === 0, hitting), guests: ['duellist'] },
  'Chemists guard on 💥': { team: guarding(isHeavy, takingTurns), guests: ['chemist'] },
};
