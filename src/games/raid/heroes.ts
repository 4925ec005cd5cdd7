// The raid's heroes, who are the Manor's guests with team abilities, and their prizes.
import { healed, newHero, type Weapon, WEAPONS } from '../../engine/combat/index.js';
import type { Ally } from '../../engine/combat/team.js';
import type { GuestId } from '../manor/index.js';
import type { Omen } from './omens.js';

/** The Manor has more guests than these. */
export const GUEST_IDS = ['duellist', 'burglar', 'chemist', 'doctor'] as const satisfies GuestId[];
export type RaidGuest = (typeof GUEST_IDS)[number];

export interface Raider extends Ally {
  guest: RaidGuest;
  /** How many spoils they have had. */
  spoils: number;
}

const HEALTH = 30;

const KNACKS: Record<RaidGuest, Partial<Ally>> = {
  duellist: { poise: 4 },
  burglar: { setsUp: 6 },
  chemist: { twists: { reach: 1 } },
  doctor: { mends: 14 },
};

// All are as likely to hit, so that one button can show everyone's odds.
const armed = (weapon: Weapon, min: number, max: number): Weapon => ({ ...weapon, chance: 80, damage: [min, max] });
const STICK = armed(WEAPONS.stick, 3, 5);
const ARMS = {
  axe: armed(WEAPONS.axe, 4, 9),
  whip: armed(WEAPONS.whip, 3, 5),
  rapier: armed(WEAPONS.rapier, 4, 6),
  scythe: armed(WEAPONS.scythe, 2, 7),
  sword: armed({ ...WEAPONS.sword, holy: 0 }, 5, 7),
};

export function newRaider(seat: number, guest: RaidGuest, omen?: Omen): Raider {
  const { aim = 0, might = 0, maxHp = 0, mends = 0, setsUp = 0, poise = 0 } = omen?.heroes ?? {};
  const own = { twists: {}, mends: 9, setsUp: 4, poise: 2, ...KNACKS[guest] };
  return {
    seat,
    guest,
    spoils: 0,
    hero: { ...newHero(), hp: HEALTH + maxHp, maxHp: HEALTH + maxHp, aim, might, weapons: [STICK] },
    condition: {},
    twists: own.twists,
    mends: own.mends + mends,
    setsUp: own.setsUp + setsUp,
    poise: own.poise + poise,
  };
}

export const BOONS = { might: 1, armour: 1, maxHp: 6 };
export const REST = 6;

export type Prize = keyof typeof ARMS | `boon-${keyof typeof BOONS}`;

export const PRIZES: Prize[] = ['axe', 'whip', 'rapier', 'scythe', 'sword', 'boon-might', 'boon-armour', 'boon-maxHp'];

export function boonOf(prize: Prize): keyof typeof BOONS | undefined {
  return prize.startsWith('boon-') ? (prize.slice('boon-'.length) as keyof typeof BOONS) : undefined;
}

export function weaponOf(prize: Prize): Weapon {
  return ARMS[prize as keyof typeof ARMS];
}

/** Gives a raider a prize. A raider who gets none rests instead. */
export function rewarded(raider: Raider, prize: Prize | undefined): Raider {
  const { hero, spoils } = raider;
  if (!prize) return { ...raider, hero: healed(hero, REST) };
  const boon = boonOf(prize);
  const better = boon
    ? healed({ ...hero, [boon]: hero[boon] + BOONS[boon] }, boon === 'maxHp' ? BOONS.maxHp : 0)
    : { ...hero, weapons: [weaponOf(prize)] };
  return { ...raider, hero: better, spoils: spoils + 1 };
}
