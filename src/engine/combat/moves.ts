import type { Say } from '../../locales/index.js';
import type { Move, Words } from '../game.js';
import { must } from '../must.js';
import { ITEM_PHRASES } from './content/nicknames.js';
import { fightOptions } from './fight.js';
import { packOf } from './hero.js';
import {
  builtIn,
  enemyName,
  foeName,
  foeNicknames,
  inBoth,
  itemNames,
  moveName,
  weaponName,
  weaponNames,
} from './names.js';
import { attackOn, fleeChance, intentOf, isEmpty, isQuick, worstCase } from './odds.js';
import type { Fight, Item } from './types.js';
import { describeItem, describeWeapon, range } from './words.js';

/** A button that cannot be used stays in its place, disabled. The menu lists only what can. */
export function movesOf(fight: Fight, say: Say): Move[] {
  const options = fightOptions(fight);
  return [...attacks(fight, say), ...tactics(fight, say), ...kit(fight, say)].flatMap((move) => {
    if (options.includes(move.id)) return move;
    return move.menu ? [] : { ...move, disabled: true };
  });
}

/** Of twins, one is also "the first rat", and a foe is "the one with" what it carries. */
export function attackWords(fight: Fight, slot: number, say: Say): Words {
  const { foes, hero } = fight;
  const [weapon] = hero.weapons;
  const { enemy, loot } = must(foes[slot], `foe ${slot}`);
  const twins = foes.filter((foe) => foe.enemy.name === enemy.name);
  const kind = inBoth(say, (each) => enemyName(enemy, each));
  const place = twins.findIndex((foe) => foe === foes[slot]) + 1;
  const arms = weapon ? weaponNames(weapon, say) : [];
  const carried = loot ? itemNames(loot, say) : [];
  return {
    names: [
      ...inBoth(say, (each) => foeName(fight, slot, each)),
      ...(twins.length > 1 ? kind.flatMap((name) => [name, `${place} ${name}`]) : []),
    ],
    verbs: ['attack', 'get', ...(weapon ? [weapon.verb] : []), ...arms.map((name) => name.split(' ').at(-1) ?? name)],
    phrases: ['attack', ...arms.map((name) => `use ${name}`), ...carried.map((name) => `get ${name}`)],
    objects: [...arms, ...foeNicknames(enemy, say), ...carried],
  };
}

export function guardWords(fight: Fight, say: Say): Words {
  const blows = fight.foes
    .filter(({ hp }) => hp > 0)
    .flatMap((foe) => inBoth(say, (each) => moveName(foe.enemy, intentOf(foe), each)));
  return {
    phrases: ['guard', ...(fight.condition.empty ? ['reload'] : [])],
    objects: [...foeNames(fight, say), ...blows, 'blow blast explosion haymaker turn round'],
  };
}

export function itemWords(item: Item, say: Say): Words {
  const original = builtIn.item(item);
  const phrases = [...(item.heal ? ['heal'] : []), ...((original && ITEM_PHRASES[original.id]) ?? [])];
  return { names: itemNames(item, say), verbs: ['use'], phrases };
}

function foeNames(fight: Fight, say: Say): string[] {
  return fight.foes.flatMap(({ enemy }, slot) => [
    ...inBoth(say, (each) => foeName(fight, slot, each)),
    ...foeNicknames(enemy, say),
  ]);
}

function attacks(fight: Fight, say: Say): Move[] {
  return fight.foes.map((foe, slot) => {
    const name = foeName(fight, slot, say);
    const { chance, min, max } = attackOn(fight, foe);
    const label = say(isEmpty(fight) ? 'fight-hit-empty' : 'fight-hit', { name, chance, damage: range(min, max) });
    const words = attackWords(fight, slot, say);
    return { id: `attack:${slot}`, label: foe.hp > 0 ? label : `${name} ✕`, words, tone: 'hostile', row: 0 };
  });
}

function tactics(fight: Fight, say: Say): Move[] {
  const blocked = worstCase(fight, false) - worstCase(fight, true);
  const guard =
    blocked < 0
      ? say('fight-guard-costs', { cost: -blocked })
      : say(fight.condition.empty ? 'fight-guard-reload' : 'fight-guard', { blocked });
  return [
    { id: 'guard', label: guard, words: guardWords(fight, say), shortcut: 'G', tone: 'helpful', row: 1 },
    {
      id: 'flee',
      label: say('fight-flee', { chance: fleeChance(fight) }),
      words: { phrases: ['flee'], objects: ['door stairs room'] },
      shortcut: 'F',
      row: 1,
    },
  ];
}

function kit(fight: Fight, say: Say): Move[] {
  const items = packOf(fight.hero, say).map(({ item, label }) => ({
    id: `item:${item.id}`,
    label,
    words: { ...itemWords(item, say), objects: foeNames(fight, say) },
    detail: `${describeItem(item, fight, say)} ${say(isQuick(fight, item) ? 'fight-item-quick' : 'fight-item-slow')}`,
  }));
  const weapons = fight.hero.weapons.slice(1).map((weapon) => ({
    id: `weapon:${weapon.id}`,
    label: say(isEmpty(fight, weapon) ? 'fight-wield-empty' : 'fight-wield', { name: weaponName(weapon, say) }),
    words: { names: weaponNames(weapon, say), verbs: ['wield', 'take'], objects: ['weapon'] },
    isHarmless: true,
    detail: say('fight-wield-detail', { description: describeWeapon(weapon, say) }),
  }));
  const menu = say('fight-menu');
  return [...items, ...weapons].map((move) => ({ menu, ...move }));
}
