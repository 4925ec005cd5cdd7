import { type Say, sayIn } from '../../locales/index.js';
import { itemName } from './names.js';
import type { Hero, Item, Weapon } from './types.js';
import { WEAPONS } from './content/weapons.js';

export function newHero(): Hero {
  return { hp: 30, maxHp: 30, aim: 0, might: 0, armour: 0, weapons: [WEAPONS.stick], items: [] };
}

/** Takes it in hand unless it is of a lower tier than the one there. */
export function withWeapon(hero: Hero, weapon: Weapon): Hero {
  if (hero.weapons.some(({ id }) => id === weapon.id)) return hero;
  const weapons = weapon.tier >= inHand(hero).tier ? [weapon, ...hero.weapons] : [...hero.weapons, weapon];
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

export function wielding(hero: Hero, id: string): Hero {
  return { ...hero, weapons: hero.weapons.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)) };
}

/** One of each kind of item carried, with its name and count. */
export function packOf({ items }: Hero, say: Say = sayIn()): { item: Item; label: string }[] {
  return [...new Map(items.map((item) => [item.id, item])).values()].map((item) => {
    const count = items.filter(({ id }) => id === item.id).length;
    const name = itemName(item, say);
    return { item, label: count > 1 ? `${name} ×${count}` : name };
  });
}
