import type { Weapon, WeaponId } from '../types.js';

// oxfmt-ignore
export const WEAPONS: Record<WeaponId, Weapon> = {
  stick: { id: 'stick', name: 'Walking stick', tier: 0, verb: 'thwack', chance: 80, damage: [3, 5],
    blurb: 'Meant for hills, but willing to learn.' },

  poker: { id: 'poker', name: 'Poker', tier: 1, verb: 'poke', chance: 80, damage: [4, 6], pierces: true,
    blurb: 'Finds the gap in any grate or breastplate.' },
  dagger: { id: 'dagger', name: 'Dagger', tier: 1, verb: 'stab', chance: 95, damage: [3, 4], finisher: 2,
    blurb: 'Opens letters, and closes arguments.' },
  broom: { id: 'broom', name: 'Broom', tier: 1, verb: 'sweep', chance: 80, damage: [3, 4], reach: 3,
    blurb: 'Does the whole room in one go.' },
  pan: { id: 'pan', name: 'Frying pan', tier: 1, verb: 'clang', chance: 75, damage: [4, 5], stun: 40,
    blurb: 'Rings a clear B flat on most skulls.' },

  rapier: { id: 'rapier', name: 'Rapier', tier: 2, verb: 'skewer', chance: 95, damage: [5, 6], pierces: true,
    blurb: 'Makes its point, and seldom has to repeat it.' },
  axe: { id: 'axe', name: 'Axe', tier: 2, verb: 'hew', chance: 65, damage: [7, 11],
    blurb: 'Hard to aim. Harder to ignore.' },
  whip: { id: 'whip', name: 'Whip', tier: 2, verb: 'lash', chance: 85, damage: [4, 6], reach: 2,
    blurb: 'Has something left over for the neighbour.' },
  crossbow: { id: 'crossbow', name: 'Crossbow', tier: 2, verb: 'shoot', chance: 85, damage: [8, 10], pierces: true, reloads: true,
    blurb: 'One excellent remark, then a long silence.' },
  candlestick: { id: 'candlestick', name: 'Candlestick', tier: 2, verb: 'enlighten', chance: 85, damage: [4, 6], holy: 3,
    blurb: 'Solid silver, and has done this before.' },

  scythe: { id: 'scythe', name: 'Scythe', tier: 3, verb: 'reap', chance: 80, damage: [5, 8], reach: 3,
    blurb: 'Its owner will be wanting it back, eventually.' },
  blunderbuss: { id: 'blunderbuss', name: 'Blunderbuss', tier: 3, verb: 'blast', chance: 75, damage: [8, 11], reach: 3, reloads: true,
    blurb: 'Addressed to whom it may concern.' },
  sword: { id: 'sword', name: 'Silver sword', tier: 3, verb: 'slash', chance: 90, damage: [6, 8], holy: 2,
    blurb: 'Persuades the dead to take it seriously.' },
};
