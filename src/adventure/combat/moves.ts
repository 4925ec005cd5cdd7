import type { Move } from '../game.js';
import { attackOn, fleeChance, isEmpty, isUsable } from './odds.js';
import type { Fight, Item } from './types.js';
import { foeName, range } from './words.js';

const MENU_ROW = 4;

export function movesOf(fight: Fight): Move[] {
  if (!fight.menu) return [...attacks(fight), ...tactics(fight)];
  const choices = fight.menu === 'item' ? items(fight) : weapons(fight);
  return [
    ...choices.map((move, at) => ({ ...move, row: Math.floor(at / MENU_ROW) })),
    { id: 'back', label: 'Back', shortcut: 'B', row: Math.ceil(choices.length / MENU_ROW) },
  ];
}

/** One of each kind of item carried, with its name and count. */
export function packOf({ hero }: Fight): { item: Item; label: string }[] {
  return hero.items
    .filter((item, at) => hero.items.findIndex(({ id }) => id === item.id) === at)
    .map((item) => {
      const count = hero.items.filter(({ id }) => id === item.id).length;
      return { item, label: count > 1 ? `${item.name} ×${count}` : item.name };
    });
}

function attacks(fight: Fight): Move[] {
  return fight.foes.map((foe, slot) => {
    const name = foeName(fight, slot);
    const move = { id: `attack:${slot}`, tone: 'hostile', row: 0 } as const;
    if (foe.hp === 0) return { ...move, label: `${name} ✕`, disabled: true };
    if (isEmpty(fight)) return { ...move, label: `Hit ${name}`, disabled: true };
    const { chance, min, max } = attackOn(fight, foe);
    return { ...move, label: `Hit ${name} ${chance}% · ${range(min, max)}` };
  });
}

function tactics(fight: Fight): Move[] {
  const { hero, condition } = fight;
  const flee = fleeChance(fight);
  return [
    { id: 'guard', label: condition.empty ? 'Guard, reload' : 'Guard', shortcut: 'G', tone: 'helpful', row: 1 },
    onlyIf(hero.items.length > 0, { id: 'item', label: 'Item', shortcut: 'I', row: 1 }),
    onlyIf(hero.weapons.length > 1 && !condition.swapped, { id: 'weapon', label: 'Weapon', shortcut: 'W', row: 1 }),
    onlyIf(flee > 0, { id: 'flee', label: flee > 0 ? `Flee ${flee}%` : 'Flee', shortcut: 'F', row: 1 }),
  ];
}

function items(fight: Fight): Move[] {
  // An item that works by itself needs no button, which keeps a full pack within twelve moves.
  return packOf(fight)
    .filter(({ item }) => item.effect?.kind !== 'revive')
    .map(({ item, label }) => onlyIf(isUsable(fight, item), { id: `item:${item.id}`, label, tone: 'helpful' }));
}

function weapons({ hero }: Fight): Move[] {
  return hero.weapons.map(({ id, name }, at) => onlyIf(at > 0, { id: `weapon:${id}`, label: name }));
}

function onlyIf(available: boolean, move: Move): Move {
  return available ? move : { ...move, disabled: true };
}
