import { type Pair, pairsAmong } from '../content/pairs.js';
import type { RelicId } from '../content/relics.js';
import { type ManorState, twist } from '../state.js';

export function pairsHeld(state: ManorState, held = state.relics ?? []): Pair[] {
  return twist(state, 'pairs') ? pairsAmong(held) : [];
}

/** The pair that taking this relic would complete. */
export function pairMadeBy(state: ManorState, relic: RelicId | undefined): Pair | undefined {
  const { relics: held = [] } = state;
  if (!relic || held.includes(relic)) return undefined;
  return pairsHeld(state, [...held, relic]).find(({ relics }) => relics.includes(relic));
}

export function describePair({ name, blurb }: Pair): string {
  return `🔗 **${name}**: ${blurb}`;
}
