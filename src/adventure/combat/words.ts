import { ENEMIES } from './enemies.js';
import { healingOf } from './odds.js';
import { raised, twistsOf } from './twists.js';
import type { Enemy, Fight, Item, Weapon } from './types.js';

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

export function weaponTraits(weapon: Weapon): string[] {
  return present([
    weapon.reach && (weapon.reach > 2 ? 'hits all' : 'hits two'),
    weapon.pierces && 'ignores armour',
    weapon.stun && `${weapon.stun}% to stun`,
    weapon.finisher && `+${weapon.finisher} on the wounded`,
    weapon.holy && `+${weapon.holy} on the undead`,
    weapon.reloads && 'guard to reload',
  ]);
}

export function describeWeapon(weapon: Weapon): string {
  return [`${weapon.chance}% for ${range(...weapon.damage)}`, ...weaponTraits(weapon)].join(', ');
}

/** Its blurb, with the numbers that the twists make of it. */
export function describeItem({ heal, effect, blurb }: Item, holder: Pick<Fight, 'twists'>): string {
  if (heal) return blurb.replace(/\d+/, `${healingOf(holder, heal)}`);
  if (effect?.kind === 'boost' && effect.hp) return blurb.replace(/\d+/, `${healingOf(holder, effect.hp)}`);
  if (effect?.kind !== 'blast') return blurb;
  return blurb.replace(/\d+/g, (damage) => `${raised(Number(damage), twistsOf(holder).potent)}`);
}

export function emojiOf(enemy: Enemy): string {
  return enemy.emoji ?? ENEMIES[enemy.id].emoji ?? '';
}

/** Twins are told apart by a letter, since a number in a reply picks a button. */
export function foeName({ foes }: Fight, slot: number): string {
  const name = foes[slot]?.enemy.name ?? '';
  const twins = foes.flatMap(({ enemy }, at) => (enemy.name === name ? [at] : []));
  return twins.length > 1 ? `${name} ${'ABC'.charAt(twins.indexOf(slot))}` : name;
}

/** The phrases whose conditions held. */
export function present(phrases: (string | 0 | false | undefined)[]): string[] {
  return phrases.filter((phrase): phrase is string => Boolean(phrase));
}
