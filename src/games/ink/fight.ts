import type { Story } from 'inkjs/engine/Story';
import {
  ENEMIES,
  ITEMS,
  newHero,
  startFight,
  WEAPONS,
  type Enemy,
  type Fight,
  type Item,
} from '../../engine/combat/index.js';
import { hashSeed } from '../../engine/dice.js';
import { StoryFault } from '../../engine/stories/fault.js';
import type { Own } from './own/index.js';
import type { FightTag } from './tags.js';

// A story and the combat system talk through ink variables with these names. All but two of the variables are optional.
export const HEALTH = 'health';
export const RESULT = 'fight_result';
export const itemVariable = (id: string): string => `item_${id}`;

const MOST = { health: 9999, bonus: 99, ofAnItem: 9 };

export function findFoe(id: string, own?: Own): Enemy | undefined {
  return [...(own?.foes ?? []), ...Object.values(ENEMIES)].find((enemy) => enemy.id === id);
}

function itemsOf(own?: Own): Item[] {
  return [...new Map([...Object.values(ITEMS), ...(own?.items ?? [])].map((item) => [item.id, item])).values()];
}

/** The dice come from the story's seed and turn, so that Undo or a restart cannot reroll a fight. */
export function beginFight(story: Story, { enemies, ambush, canFlee }: FightTag, own?: Own): Fight {
  const read = (name: string, min: number, max: number, otherwise = 0): number => {
    const value = story.variablesState.$(name);
    return Math.min(max, Math.max(min, Number.isFinite(value) ? Math.round(Number(value)) : otherwise));
  };
  const held = String(story.variablesState.$('weapon') || 'stick');
  const weapon = [...(own?.weapons ?? []), ...Object.values(WEAPONS)].find(
    ({ id }) => id === held.normalize().toLowerCase(),
  );
  if (!weapon) throw new StoryFault('error', `there is no weapon "${held}": its "# weapon:" tag is missing or faulty`);

  const hp = read(HEALTH, 1, MOST.health);
  const hero = {
    hp,
    maxHp: read('max_health', hp, MOST.health, newHero().maxHp),
    aim: read('aim', -MOST.bonus, MOST.bonus),
    might: read('might', -MOST.bonus, MOST.bonus),
    armour: read('armour', 0, MOST.bonus),
    weapons: [weapon],
    items: itemsOf(own).flatMap((item) =>
      Array.from({ length: read(itemVariable(item.id), 0, MOST.ofAnItem) }, () => item),
    ),
  };
  const dice = hashSeed(`${story.state.storySeed} ${story.state.currentTurnIndex}`);
  return startFight({ hero, enemies: enemies.flatMap((id) => findFoe(id, own) ?? []), dice, canFlee, ambush });
}

/** Writes the outcome, the health and the remaining items to the story's variables. */
export function settleFight({ variablesState }: Story, { outcome, hero }: Fight, own?: Own): void {
  variablesState.$(RESULT, outcome ?? '');
  variablesState.$(HEALTH, hero.hp);
  for (const { id } of itemsOf(own)) {
    const had = variablesState.$(itemVariable(id));
    if (typeof had !== 'number') continue;
    const leftBehind = Math.max(0, had - MOST.ofAnItem);
    variablesState.$(itemVariable(id), leftBehind + hero.items.filter((item) => item.id === id).length);
  }
}
