import type { Hero, Item, Weapon } from './types.js';
import { WEAPONS } from './weapons.js';

const MAX_WEAPONS = 3;

export function newHero(): Hero {
  return { hp: 30, maxHp: 30, aim: 0, might: 0, armour: 0, weapons: [WEAPONS.stick], items: [] };
}

/** Takes it in hand unless it is of a lower tier than the one there. A fourth drops the lowest tier. */
export function withWeapon(hero: Hero, weapon: Weapon): Hero {
  if (hero.weapons.some(({ id }) => id === weapon.id)) return hero;
  const weapons = weapon.tier >= inHand(hero).tier ? [weapon, ...hero.weapons] : [...hero.weapons, weapon];
  if (weapons.length > MAX_WEAPONS) {
    const lowest = Math.min(...weapons.map(({ tier }) => tier));
    const dropped = weapons.findLastIndex(({ tier }) => tier === lowest);
    weapons.splice(dropped, 1);
  }
  return { ...hero, weapons };
}

export function withItem(hero: Hero, item: Item): Hero {
  return { ...hero, items: [...hero.items, item] };
}

export function healed(hero: Hero, hp: number): Hero {
  return { ...hero, hp: Math.min(hero.maxHp, hero.hp + hp) };
}

export function inHand(hero: Hero): Weapon {
  const [weapon] = hero.weapons;
  if (!weapon) throw new Error('A hero needs a weapon');
  return weapon;
}
