export { likelyLoss } from './danger.js';
export { ENEMIES } from './enemies.js';
export { fightOptions, type FightSetup, startFight, stepFight } from './fight.js';
export { MAX_FOES } from './foe-turn.js';
export { healed, newHero, packOf, wielding, withItem, withWeapon } from './hero.js';
export { ITEMS } from './items.js';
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
  Pattern,
  Strike,
  Weapon,
  WeaponId,
} from './types.js';
export { viewFight } from './view.js';
export { WEAPONS } from './weapons.js';
export { describeItem, describeWeapon, emojiOf, healthBar, present } from './words.js';
