import type { RelicId } from './relics.js';
import type { Twists } from './twists.js';

/** What two relics do together, besides what each does alone. */
export interface Pair {
  relics: [RelicId, RelicId];
  name: string;
  blurb: string;
  twists: Twists;
}

function pair(one: RelicId, other: RelicId, name: string, blurb: string, twists: Twists): Pair {
  return { relics: [one, other], name, blurb, twists };
}

/** Every relic is in exactly one. */
export const PAIRS: Pair[] = [
  pair('cuff', 'umbrella', 'The Hedgehog', 'Guarding pricks every foe for 2.', { bristle: 2 }),
  pair('etiquette', 'teapot', 'One Lump or Two', 'Every sure hit heals you 2.', { savour: 2 }),
  pair('rosary', 'garlic', 'Last Rites', 'Every foe counts as undead.', { foeUndead: 1 }),
  pair('eiderdown', 'pear', 'Breakfast in Bed', 'You can rest, for 8 more health.', { rest: 8 }),
  pair('lodestone', 'drum', 'Perpetual Motion', 'A miss counts as a hit in a row.', { steady: 1 }),
  pair('grudge', 'candle', 'The Last Word', 'Once a fight, you refuse to die.', { stubborn: 1 }),
  pair('whistle', 'slippers', 'Rude Awakening', 'A foe that you interrupt takes 5.', { backlash: 5 }),
  pair('hatpin', 'arm', 'The Kebab', 'Each hit on a foe adds 1 to the next on it.', { skewer: 1 }),
  pair('leeches', 'bat', 'Blood Relations', 'Each foe that bleeds heals you 1.', { siphon: 1 }),
  pair('timer', 'mask', 'Memento Mori', 'When a foe falls, the rest take 4.', { shock: 4 }),
  pair('alembic', 'thread', 'Home Brew', 'After an item, a sure hit at +4.', { fizz: 4 }),
  pair('purse', 'tape', 'Hush Money', 'Fell one foe, and all but a master leave.', { rout: 1 }),
  pair('account', 'foot', 'Silver Spoon', 'Every hit does your most damage.', { loaded: 1 }),
  pair('watch', 'boots', 'There Before You Left', 'Rounds of a fight take 2 min less.', { roundMinutes: -2 }),
  pair('gloves', 'third', 'Light Work', 'Items take no move.', { quick: 1 }),
];

/** The relic that completes this one's pair. */
export function partnerOf(relic: RelicId): RelicId | undefined {
  return PAIRS.find(({ relics }) => relics.includes(relic))?.relics.find((id) => id !== relic);
}

export function pairsAmong(held: RelicId[]): Pair[] {
  return PAIRS.filter(({ relics }) => relics.every((id) => held.includes(id)));
}
