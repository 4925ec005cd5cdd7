/** Ways to bend a fight's rules. Each is a number, so that those from several sources add up; a switch is 1. */
export interface Twists {
  /** Felling a foe with a weapon does not end the round. */
  encore?: number;
  /** No item ends the round. */
  quick?: number;
  /** Items heal and blast this many per cent more. */
  potent?: number;
  /** The odds that an item is not used up. */
  thrift?: number;
  /** Per cent added to all healing. */
  healing?: number;

  /** What a guard blocks is dealt to the striker. */
  thorns?: number;
  /** The most of it that is. */
  thornsLimit?: number;
  /** A guard blocks everything. */
  wall?: number;
  /** The odds that a sure hit stuns. */
  daze?: number;
  /** Health for guarding against a heavy blow. */
  breath?: number;
  /** Blows have no riders. */
  immune?: number;
  /** The most that one blow can do. */
  ceiling?: number;
  /** No move of a foe's does as much as the hero's full health. */
  mercy?: number;

  might?: number;
  /** These three add to the weapon's own. */
  pierce?: number;
  reach?: number;
  holy?: number;
  /** Per cent more damage at half health or less. */
  desperate?: number;
  /** Damage for each hit in a row. */
  momentum?: number;
  /** A miss does the weapon's least damage. */
  graze?: number;
  /** After a miss the next attack is sure, and does this much more. */
  spite?: number;
  /** Any damage interrupts a heavy blow. */
  breaker?: number;
  /** What a wounded foe loses each round. */
  bleed?: number;
  /** A foe that is left with this per cent of its health falls. */
  reap?: number;
  /** Health for each foe felled. */
  feast?: number;
  /** When a foe falls, the rest lose their move. */
  dread?: number;

  /** What a guard deals to every foe. */
  bristle?: number;
  /** Health for a sure hit. */
  savour?: number;
  /** A miss adds to the hits in a row. */
  steady?: number;
  /** Once in a fight, the hero is left with 1 health instead of none. */
  stubborn?: number;
  /** What a foe takes when it is interrupted. */
  backlash?: number;
  /** Damage for each earlier hit on the same foe. */
  skewer?: number;
  /** Health for each foe that bleeds. */
  siphon?: number;
  /** What the rest take when a foe falls. */
  shock?: number;
  /** After an item the next attack is sure, and does this much more. */
  fizz?: number;
  /** Every foe but a master leaves when an ally falls. */
  rout?: number;
  /** A hit does the weapon's most damage. */
  loaded?: number;

  /** Health that the hero loses each round, as if tired. */
  fatigue?: number;
  /** Added to each foe's move: once, and for each of its tiers. */
  foeDamage?: number;
  tierDamage?: number;
  foeAim?: number;
}

const NONE: Twists = {};

export function twistsOf(holder: { twists?: Twists }): Twists {
  return holder.twists ?? NONE;
}

export function raised(amount: number, percent = 0): number {
  return Math.max(0, Math.round((amount * (100 + percent)) / 100));
}
