import type { Item, ItemId } from '../types.js';

// oxfmt-ignore
export const ITEMS: Record<ItemId, Item> = {
  bandage: { id: 'bandage', name: 'Bandage', heal: 8,
    deed: 'You bandage the worst of it.' },
  tonic: { id: 'tonic', name: 'Tonic', heal: 15,
    deed: 'The tonic tastes of railings, and works.' },
  firebomb: { id: 'firebomb', name: 'Firebomb', effect: { kind: 'blast', damage: 8, undead: 8 },
    deed: 'The firebomb takes the chill off.' },
  salt: { id: 'salt', name: 'Salt', effect: { kind: 'blast', damage: 3, undead: 12 },
    deed: 'You season the company.' },
  smoke: { id: 'smoke', name: 'Smoke pellet', quick: true, effect: { kind: 'smoke', rounds: 3 },
    deed: 'Smoke billows up, and you become a rumour.' },
  pepper: { id: 'pepper', name: 'Pepper', quick: true, effect: { kind: 'stun', moves: 1, all: true },
    deed: 'You fling the pepper. Even things without noses sneeze.' },
  net: { id: 'net', name: 'Net', effect: { kind: 'stun', moves: 3, all: false },
    deed: 'You cast the net and land the big one.' },
  whetstone: { id: 'whetstone', name: 'Whetstone', quick: true, effect: { kind: 'boost', might: 2, aim: 0, hp: 0 },
    deed: 'You put an edge on your weapon, whether or not it had one.' },
  brandy: { id: 'brandy', name: 'Brandy', quick: true, effect: { kind: 'boost', might: 3, aim: -15, hp: 5 },
    deed: 'You drain the brandy and feel like fighting both of everyone.' },
  bell: { id: 'bell', name: 'Handbell', effect: { kind: 'dismiss', maxTier: 2 },
    deed: 'You ring the bell. Somebody has to answer it.' },
  mirror: { id: 'mirror', name: 'Hand mirror', effect: { kind: 'reflect' },
    deed: 'You hold up the mirror and invite some reflection.' },
  feather: { id: 'feather', name: 'Phoenix feather', effect: { kind: 'revive', hp: 10 },
    deed: 'The phoenix feather burns, and you get up again.' },
};
