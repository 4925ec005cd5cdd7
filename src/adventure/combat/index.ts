export { ENEMIES } from './enemies.js';
export { type FightSetup, startFight, stepFight } from './fight.js';
export { healed, newHero, withItem, withWeapon } from './hero.js';
export { ITEMS } from './items.js';
export { recountFight } from './recount.js';
export type { Enemy, EnemyId, Fight, Foe, Hero, Item, ItemId, Weapon, WeaponId } from './types.js';
export { viewFight } from './view.js';
export { WEAPONS } from './weapons.js';
export { describeWeapon, healthBar } from './words.js';
