import { type Facts, type Say, sayIn } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { builtIn } from './names.js';
import { healingOf } from './odds.js';
import { raised, twistsOf } from './twists.js';
import type { Fight, Item, ItemId, Weapon } from './types.js';

const BAR_CELLS = 8;

/** Only the dead have an empty bar, and only the unhurt a full one. */
export function healthBar(hp: number, maxHp: number): string {
  const share = Math.round((hp / maxHp) * BAR_CELLS);
  const full = hp <= 0 ? 0 : hp >= maxHp ? BAR_CELLS : Math.min(BAR_CELLS - 1, Math.max(1, share));
  return '▰'.repeat(full) + '▱'.repeat(BAR_CELLS - full);
}

export function range(min: number, max: number): string {
  return min === max ? `${min}` : `${min}–${max}`;
}

export function weaponTraits(weapon: Weapon, say: Say): string[] {
  return present([
    weapon.reach && say('fight-weapon-reach', { foes: weapon.reach }),
    weapon.pierces && say('fight-weapon-pierces'),
    weapon.stun && say('fight-weapon-stun', { chance: weapon.stun }),
    weapon.finisher && say('fight-weapon-finisher', { damage: weapon.finisher }),
    weapon.holy && say('fight-weapon-holy', { damage: weapon.holy }),
    weapon.reloads && say('fight-weapon-reloads'),
  ]);
}

export function describeWeapon(weapon: Weapon, say: Say = sayIn()): string {
  const odds = say('fight-weapon-odds', { chance: weapon.chance, damage: range(...weapon.damage) });
  return listOf(say, [odds, ...weaponTraits(weapon, say)]);
}

export function describeItem(item: Item, holder: Pick<Fight, 'twists'>, say: Say = sayIn()): string {
  const id = item.own ? describedAs(item) : builtIn.item(item)?.id;
  return id ? say(`item-${id}.does`, numbersOf(item, holder)) : (item.blurb ?? '');
}

/** The built-in item whose description fits, given this one's numbers. */
function describedAs({ effect }: Item): ItemId {
  if (!effect) return 'bandage';
  switch (effect.kind) {
    case 'blast':
      return effect.undead === effect.damage ? 'firebomb' : 'salt';
    case 'boost':
      return effect.aim ? 'brandy' : 'whetstone';
    case 'stun':
      return effect.all ? 'pepper' : 'net';
    default:
      return ({ smoke: 'smoke', dismiss: 'bell', reflect: 'mirror', revive: 'feather' } as const)[effect.kind];
  }
}

/** An item's numbers, with the holder's twists applied. */
function numbersOf({ heal = 0, effect }: Item, holder: Pick<Fight, 'twists'>): Facts {
  const { potent } = twistsOf(holder);
  switch (effect?.kind) {
    case 'blast':
      return { damage: raised(effect.damage, potent), undead: raised(effect.undead, potent) };
    case 'boost':
      return { heal: healingOf(holder, effect.hp), might: effect.might, aim: Math.abs(effect.aim) };
    case 'stun':
      return { moves: effect.moves };
    case 'smoke':
      return { rounds: effect.rounds };
    case 'revive':
      return { hp: effect.hp };
    default:
      return { heal: healingOf(holder, heal) };
  }
}

/** Drops the falsy entries from a list of `condition && phrase`. */
export function present<Text extends string = string>(phrases: (Text | 0 | '' | false | undefined)[]): Text[] {
  return phrases.filter((phrase): phrase is Text => Boolean(phrase));
}
