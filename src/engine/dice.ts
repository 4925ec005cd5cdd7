/** A generator's whole state: one unsigned 32-bit number, saved with the game so that a restart cannot reroll. */
export type Dice = number;

const RANGE = 2 ** 32;
// An odd stride visits every state before it repeats.
const STRIDE = 0x9e3779b9;

/** Fresh dice for any text. Seeds that look alike, such as `1` and `2`, give unrelated numbers. */
export function hashSeed(seed: string): Dice {
  let hash = STRIDE;
  for (let at = 0; at < seed.length; at++) hash = mix(hash + STRIDE + seed.charCodeAt(at));
  return hash;
}

/** A whole number from 1 to `sides`, and the dice for the next roll. */
export function roll(dice: Dice, sides: number): [value: number, dice: Dice] {
  const next = (dice + STRIDE) >>> 0;
  return [1 + Math.floor((mix(next) / RANGE) * sides), next];
}

/** Rolls the dice that `holder` has, and advances them. Bounds included. */
export function between(holder: { dice: Dice }, min: number, max: number): number {
  const [value, dice] = roll(holder.dice, max - min + 1);
  holder.dice = dice;
  return min + value - 1;
}

export function succeeds(holder: { dice: Dice }, percent: number): boolean {
  return between(holder, 1, 100) <= percent;
}

/** MurmurHash3's finaliser: each input bit flips about half of the output bits. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
