import type { Effect, GuestId } from './types.js';

interface Guest {
  name: string;
  /** What else a reply may call this guest. */
  nicknames: string[];
  emoji: string;
  ability: string;
  effect: Effect;
}

/** Saved games hold these ids: never rename or remove one. */
export const GUESTS: Record<GuestId, Guest> = {
  duellist: {
    name: 'Duellist',
    nicknames: ['swordsman', 'fighter', 'warrior', 'sword guy'],
    emoji: '🤺',
    ability: 'Fell a foe, and move again.',
    effect: { weapon: 'dagger', twists: { encore: 1 } },
  },
  burglar: {
    name: 'Burglar',
    nicknames: ['robber', 'ninja', 'crook', 'burgler', 'sneaky one'],
    emoji: '🥷',
    ability: 'Can sneak past foes.',
    effect: { weapon: 'poker', kit: ['smoke'], maxHp: 2, twists: { sneak: 70 } },
  },
  chemist: {
    name: 'Chemist',
    nicknames: ['scientist', 'pharmacist', 'apothecary'],
    emoji: '🧪',
    ability: 'Items take no move.',
    effect: { kit: ['salt'], maxHp: -4, twists: { quick: 1 } },
  },
  doctor: {
    name: 'Doctor',
    nicknames: ['physician', 'healer', 'surgeon'],
    emoji: '🩺',
    ability: 'Can rest: time for health.',
    effect: { weapon: 'pan', kit: ['tonic'], maxHp: 4, twists: { rest: 12 } },
  },
  antiquary: {
    name: 'Antiquary',
    nicknames: ['collector', 'curator', 'historian', 'two relics'],
    emoji: '🧐',
    ability: 'Takes two relics, not one.',
    effect: { maxHp: -8, twists: { hoard: 1 } },
  },
  gamekeeper: {
    name: 'Gamekeeper',
    nicknames: ['hunter', 'keeper', 'poacher'],
    emoji: '🏹',
    ability: '+1 damage for each fight won.',
    effect: { maxHp: -2, twists: { trophy: 1 } },
  },
};
