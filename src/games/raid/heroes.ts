// The raid's heroes, who are the Manor's guests with team abilities, and their prizes.
import { healed, newHero, type WeaponId, WEAPONS } from '../../engine/combat/index.js';
import type { Ally } from '../../engine/combat/team.js';
import type { GuestId as ManorGuest } from '../manor/index.js';

type GuestId = Exclude<ManorGuest, 'antiquary' | 'colonel'>;

export interface Raider extends Ally {
  guest: GuestId;
  /** How many spoils they have had. */
  spoils: number;
}

const KNACKS: Record<GuestId, Partial<Ally>> = {
  duellist: { twists: { thorns: 1 } },
  burglar: { setsUp: 7 },
  chemist: { twists: { reach: 1 } },
  doctor: { mends: 14 },
};

export const GUEST_IDS = Object.keys(KNACKS) as GuestId[];

export function newRaider(seat: number, guest: GuestId): Raider {
  return { seat, guest, spoils: 0, hero: newHero(), condition: {}, twists: {}, mends: 9, setsUp: 4, ...KNACKS[guest] };
}

export const BOONS = { might: 1, armour: 1, maxHp: 6 };
export const REST = 6;

export type Prize = WeaponId | `boon-${keyof typeof BOONS}`;

export const PRIZES: Prize[] = ['axe', 'whip', 'rapier', 'scythe', 'sword', 'boon-might', 'boon-armour', 'boon-maxHp'];

export function boonOf(prize: Prize): keyof typeof BOONS | undefined {
  return prize.startsWith('boon-') ? (prize.slice('boon-'.length) as keyof typeof BOONS) : undefined;
}

/** Gives a raider a prize. A raider who gets none rests instead. */
export function rewarded(raider: Raider, prize: Prize | undefined): Raider {
  const { hero, spoils } = raider;
  if (!prize) return { ...raider, hero: healed(hero, REST) };
  const boon = boonOf(prize);
  const better = boon
    ? healed({ ...hero, [boon]: hero[boon] + BOONS[boon] }, boon === 'maxHp' ? BOONS.maxHp : 0)
    : { ...hero, weapons: [WEAPONS[prize as WeaponId]] };
  return { ...raider, hero: better, spoils: spoils + 1 };
}
