export { likelyLoss } from './danger.js';
export { ENEMIES } from './content/enemies.js';
export { fightOptions, type FightSetup, startFight, stepFight } from './fight.js';
export { MAX_FOES } from './foe-turn.js';
export { healed, newHero, packOf, wielding, withItem, withWeapon } from './hero.js';
export { ITEMS } from './content/items.js';
export { MANOR_FOES } from './content/masters.js';
export { healingOf } from './odds.js';
export { recountFight } from './recount.js';
export { raised, type Twists } from './twists.js';
export type {
  Enemy,
  EnemyId,
  Fight,
  Foe,
  Hero,
  Intent,
  Item,
  ItemId,
  ManorFoeId,
  Pattern,
  Strike,
  Weapon,
  WeaponId,
} from './types.js';
export { isOldMenuMove, withEmojis } from './upgrade.js';
export { viewFight } from './view.js';
export { WEAPONS } from './content/weapons.js';
export { describeItem, describeWeapon, healthBar, present } from './words.js';
