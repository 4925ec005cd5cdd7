import type { Fight, Weapon } from './types.js';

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
