import type { Say } from '../../locales/index.js';
import type { Move } from '../game.js';
import { fightOptions } from './fight.js';
import { packOf } from './hero.js';
import { foeName, weaponName } from './names.js';
import { attackOn, fleeChance, isEmpty, isQuick, worstCase } from './odds.js';
import type { Fight } from './types.js';
import { describeItem, describeWeapon, range } from './words.js';

/** A button that cannot be used stays in its place, disabled. The menu lists only what can. */
export function movesOf(fight: Fight, say: Say): Move[] {
  const options = fightOptions(fight);
  return [...attacks(fight, say), ...tactics(fight, say), ...kit(fight, say)].flatMap((move) => {
    if (options.includes(move.id)) return move;
    return move.menu ? [] : { ...move, disabled: true };
  });
}

function attacks(fight: Fight, say: Say): Move[] {
  return fight.foes.map((foe, slot) => {
    const name = foeName(fight, slot, say);
    const { chance, min, max } = attackOn(fight, foe);
    const label = say(isEmpty(fight) ? 'fight-hit-empty' : 'fight-hit', { name, chance, damage: range(min, max) });
    return { id: `attack:${slot}`, label: foe.hp > 0 ? label : `${name} ✕`, tone: 'hostile', row: 0 };
  });
}

function tactics(fight: Fight, say: Say): Move[] {
  const blocked = worstCase(fight, false) - worstCase(fight, true);
  const guard = say(fight.condition.empty ? 'fight-guard-reload' : 'fight-guard', { blocked });
  return [
    { id: 'guard', label: guard, shortcut: 'G', tone: 'helpful', row: 1 },
    { id: 'flee', label: say('fight-flee', { chance: fleeChance(fight) }), shortcut: 'F', row: 1 },
  ];
}

function kit(fight: Fight, say: Say): Move[] {
  const items = packOf(fight.hero, say).map(({ item, label }) => ({
    id: `item:${item.id}`,
    label,
    detail: `${describeItem(item, fight, say)} ${say(isQuick(fight, item) ? 'fight-item-quick' : 'fight-item-slow')}`,
  }));
  const weapons = fight.hero.weapons.slice(1).map((weapon) => ({
    id: `weapon:${weapon.id}`,
    label: say(isEmpty(fight, weapon) ? 'fight-wield-empty' : 'fight-wield', { name: weaponName(weapon, say) }),
    detail: say('fight-wield-detail', { description: describeWeapon(weapon, say) }),
  }));
  const menu = say('fight-menu');
  return [...items, ...weapons].map((move) => ({ menu, ...move }));
}
