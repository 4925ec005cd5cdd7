import type { Item, ItemId } from './types.js';

// oxfmt-ignore
export const ITEMS: Record<ItemId, Item> = {
  bandage: { id: 'bandage', name: 'Bandage', heal: 8,
    blurb: 'Heals 8 and cures poison.', deed: 'You bandage the worst of it.' },
  tonic: { id: 'tonic', name: 'Tonic', heal: 15,
    blurb: 'Heals 15 and cures poison.', deed: 'The tonic tastes of railings, and works.' },
  firebomb: { id: 'firebomb', name: 'Firebomb', effect: { kind: 'blast', damage: 8, undead: 8 },
    blurb: '8 damage to every foe, through armour.', deed: 'The firebomb takes the chill off.' },
  salt: { id: 'salt', name: 'Salt', effect: { kind: 'blast', damage: 3, undead: 12 },
    blurb: '12 damage to the undead, 3 to the rest.', deed: 'You season the company.' },
  smoke: { id: 'smoke', name: 'Smoke pellet', quick: true, effect: { kind: 'smoke', rounds: 3 },
    blurb: 'For 3 rounds, halves foes’ odds and makes flight sure.', deed: 'Smoke billows up, and you become a rumour.' },
  pepper: { id: 'pepper', name: 'Pepper', quick: true, effect: { kind: 'stun', moves: 1, all: true },
    blurb: 'Every foe loses its move.', deed: 'You fling the pepper. Even things without noses sneeze.' },
  net: { id: 'net', name: 'Net', effect: { kind: 'stun', moves: 3, all: false },
    blurb: 'The healthiest foe loses 3 moves.', deed: 'You cast the net and land the big one.' },
  whetstone: { id: 'whetstone', name: 'Whetstone', quick: true, effect: { kind: 'boost', might: 2, aim: 0, hp: 0 },
    blurb: '+2 damage for one fight.', deed: 'You put an edge on your weapon, whether or not it had one.' },
  brandy: { id: 'brandy', name: 'Brandy', quick: true, effect: { kind: 'boost', might: 3, aim: -15, hp: 5 },
    blurb: 'Heals 5; +3 damage but −15% aim for one fight.', deed: 'You drain the brandy and feel like fighting both of everyone.' },
  bell: { id: 'bell', name: 'Handbell', effect: { kind: 'dismiss', maxTier: 2 },
    blurb: 'Calls the healthiest lesser foe away for good.', deed: 'You ring the bell. Somebody has to answer it.' },
  mirror: { id: 'mirror', name: 'Hand mirror', effect: { kind: 'reflect' },
    blurb: 'This round’s blows hit their senders instead.', deed: 'You hold up the mirror and invite some reflection.' },
  feather: { id: 'feather', name: 'Phoenix feather', effect: { kind: 'revive', hp: 10 },
    blurb: 'If you fall in a fight, you rise with 10 health.', deed: 'The phoenix feather burns, and you get up again.' },
};
