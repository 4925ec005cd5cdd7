// A step works on a draft: a copy of just the parts that change. Enemies, weapons and items stay shared.
import type { Fight, Foe } from './types.js';

export function draftOf(fight: Fight): Fight {
  const { menu: _closed, ...rest } = fight;
  return {
    ...rest,
    hero: { ...fight.hero },
    foes: fight.foes.map((foe) => ({ ...foe })),
    condition: { ...fight.condition },
    events: [],
  };
}

export function hurtHero({ hero }: Fight, damage: number): void {
  hero.hp = Math.max(0, hero.hp - damage);
}

export function hurtFoe(draft: Fight, foe: Foe, damage: number): void {
  foe.hp = Math.max(0, foe.hp - damage);
  foe.hurt = (foe.hurt ?? 0) + damage;
  if (foe.hp > 0) return;
  const slot = draft.foes.indexOf(foe);
  draft.events.push({ type: 'fell', foe: slot });
  if (!foe.loot) return;
  draft.hero.items = [...draft.hero.items, foe.loot];
  draft.events.push({ type: 'recovered', foe: slot, item: foe.loot.name });
  delete foe.loot;
}

export function mendFoe(foe: Foe, amount: number): void {
  foe.hp = Math.min(foe.enemy.maxHp, foe.hp + amount);
}

export function sendAway(draft: Fight, foe: Foe): void {
  foe.hp = 0;
  draft.events.push({ type: 'left', foe: draft.foes.indexOf(foe) });
}
