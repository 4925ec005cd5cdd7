import type { Twists as FightTwists } from '../../../engine/combat/index.js';

/** Every rule that a guest, omen, night or relic can bend. They add up, from BASE. */
export interface Twists extends FightTwists {
  /** What a new room, a deed and a round of a fight take. */
  roomMinutes?: number;
  deedMinutes?: number;
  roundMinutes?: number;
  /** Points for each minute left on winning. */
  minutePoints?: number;

  /** Points added to the odds of a deed. */
  luck?: number;
  /** Per cent added to prices in coins. */
  prices?: number;
  /** Further deeds allowed from a group. */
  greed?: number;
  /** Health gained or lost with each new room. */
  roomHealth?: number;
  /** Minutes given back for a lock that is solved. */
  lockRefund?: number;
  /** Minutes and coins for each lair overcome. */
  refund?: number;
  bounty?: number;
  /** A point of damage for this many coins carried. */
  wealth?: number;
  /** The odds of sneaking past a lair. */
  sneak?: number;
  /** What a rest heals. */
  rest?: number;

  /** Relics form pairs. */
  pairs?: number;

  /** Every fight is the player's ambush. */
  ambush?: number;
  noFlight?: number;
  /** Per cent added to the health of foes, and to the master's besides. */
  foeHealth?: number;
  masterHealth?: number;
  /** Added to `tierDamage` outside the study. */
  lairDamage?: number;
  /** These four add to every foe's own. */
  foeArmour?: number;
  foeRegen?: number;
  foeVengeful?: number;
  foeUndead?: number;
  /** A rat joins each fight that has room for one. */
  rats?: number;
  /** The butler catches up with the player when this many minutes are left. */
  hunt?: number;

  /** The stroke of midnight heals the master in full, and each round after it costs health, as a room does. */
  lateFights?: number;
  /** An offer of relics gives two. */
  hoard?: number;
  /** Damage gained for good with each room of foes beaten. */
  trophy?: number;

  /** The rest are the nights' rules, which `nights.ts` describes. */
  muster?: number;
  walkMinutes?: number;
  frisk?: number;
  boredom?: number;
  jangle?: number;
  curfew?: number;
  brittle?: number;
  relicLimit?: number;
  deadline?: number;
}

export const BASE: Twists = {
  pairs: 1,
  mercy: 1,
  roomMinutes: 6,
  deedMinutes: 6,
  roundMinutes: 2,
  lateFights: 1,
  minutePoints: 3,
  foeDamage: 5,
  tierDamage: 2.5,
  lairDamage: 3.5,
  foeAim: 10,
  foeHealth: -30,
  masterHealth: 70,
};

export function added(twists: Twists = {}, more: Twists = {}): Twists {
  const sum = { ...twists };
  for (const name of Object.keys(more) as (keyof Twists)[]) sum[name] = (sum[name] ?? 0) + (more[name] ?? 0);
  return sum;
}
