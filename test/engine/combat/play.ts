import {
  ENEMIES,
  ITEMS,
  newHero,
  startFight,
  stepFight,
  viewFight,
  WEAPONS,
} from '../../../src/engine/combat/index.js';
import { hashSeed } from '../../../src/engine/dice.js';

const certain = (pattern) => pattern.map((intent) => (intent.kind === 'strike' ? { ...intent, chance: 100 } : intent));

/** A fight in which foes never miss, so that a test is about behaviour rather than luck. */
export function aFight(ids, { weapons = ['stick'], items = [], hp = 30, foes = ENEMIES, ...setup } = {}) {
  return startFight({
    hero: { ...newHero(), hp, weapons: weapons.map((id) => WEAPONS[id]), items: items.map((id) => ITEMS[id]) },
    enemies: ids.map((id) => ({ ...foes[id], pattern: certain(foes[id].pattern) })),
    dice: hashSeed('test'),
    canFlee: true,
    ...setup,
  });
}

export const play = (fight, ...moves) => moves.reduce(stepFight, fight);

/** An attack that cannot miss and does exactly `damage` before armour. */
export function hit(fight, slot, damage) {
  const weapons = [{ ...fight.hero.weapons[0], damage: [damage - 1, damage - 1] }, ...fight.hero.weapons.slice(1)];
  const ready = { ...fight, hero: { ...fight.hero, weapons }, condition: { ...fight.condition, poised: 1 } };
  return stepFight(ready, `attack:${slot}`);
}

export const use = (fight, id) => play(fight, `item:${id}`);
export const card = (fight) => viewFight(fight, 'Ada');
export const healths = (fight) => fight.foes.map(({ hp }) => hp);
export const offers = (fight, id) => card(fight).moves.some((move) => move.id === id && !move.disabled);
