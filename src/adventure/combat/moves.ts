import type { Move } from '../game.js';
import { fightOptions } from './fight.js';
import { packOf } from './hero.js';
import { attackOn, fleeChance, isEmpty, isQuick, worstCase } from './odds.js';
import type { Fight } from './types.js';
import { describeItem, describeWeapon, foeName, present, range } from './words.js';

const MENU = 'Use an item or change weapon…';

/** A button that cannot be used stays in its place, disabled. The menu lists only what can. */
export function movesOf(fight: Fight): Move[] {
  const options = fightOptions(fight);
  return [...attacks(fight), ...tactics(fight), ...kit(fight)].flatMap((move) => {
    if (options.includes(move.id)) return move;
    return move.menu ? [] : { ...move, disabled: true };
  });
}

function attacks(fight: Fight): Move[] {
  return fight.foes.map((foe, slot) => {
    const name = foeName(fight, slot);
    const { chance, min, max } = attackOn(fight, foe);
    const label = isEmpty(fight) ? `Hit ${name}` : `Hit ${name} ${chance}% · ${range(min, max)}`;
    return { id: `attack:${slot}`, label: foe.hp > 0 ? label : `${name} ✕`, tone: 'hostile', row: 0 };
  });
}

function tactics(fight: Fight): Move[] {
  const blocked = worstCase(fight, false) - worstCase(fight, true);
  const gains = present([blocked && `block ${blocked}`, fight.condition.empty ? 'reload' : 'then a sure hit']);
  const flee = fleeChance(fight);
  return [
    { id: 'guard', label: `Guard (${gains.join(', ')})`, shortcut: 'G', tone: 'helpful', row: 1 },
    { id: 'flee', label: flee > 0 ? `Flee ${flee}%` : 'Flee', shortcut: 'F', row: 1 },
  ];
}

function kit(fight: Fight): Move[] {
  const items = packOf(fight.hero).map(({ item, label }) => ({
    id: `item:${item.id}`,
    label,
    detail: `${describeItem(item, fight)} ${isQuick(fight, item) ? 'Takes no move.' : 'Takes your move.'}`,
  }));
  const weapons = fight.hero.weapons.map((weapon) => ({
    id: `weapon:${weapon.id}`,
    label: `Wield ${weapon.name}${isEmpty(fight, weapon) ? ' (empty)' : ''}`,
    detail: `${describeWeapon(weapon)}. Takes no move.`,
  }));
  return [...items, ...weapons].map((move) => ({ ...move, menu: MENU }));
}
