// A step works on a draft: a copy of just the parts that change. Enemies, weapons and items stay shared.
import { healed } from './hero.js';
import { nameForEvent } from './names.js';
import { allies, backfireOf } from './odds.js';
import { raised, twistsOf } from './twists.js';
import type { Fight, Foe, Item } from './types.js';

export function draftOf(fight: Fight): Fight {
  return {
    ...fight,
    hero: { ...fight.hero },
    foes: fight.foes.map((foe) => ({ ...foe })),
    condition: { ...fight.condition },
    events: [],
  };
}

export function hurtHero({ hero }: Fight, damage: number): void {
  hero.hp = Math.max(0, hero.hp - damage);
}

export function healHero(draft: Fight, most: number): void {
  const { hero, events } = draft;
  const amount = healed(hero, raised(most, twistsOf(draft).healing)).hp - hero.hp;
  hero.hp += amount;
  if (amount > 0) events.push({ type: 'healed', amount });
}

export function hurtFoe(draft: Fight, foe: Foe, damage: number): void {
  const { reap = 0, feast = 0, dread, shock } = twistsOf(draft);
  foe.hp -= damage;
  if (foe.hp * 100 <= foe.enemy.maxHp * reap) foe.hp = 0;
  foe.hurt = (foe.hurt ?? 0) + damage;
  if (foe.hp > 0) return;
  const slot = draft.foes.indexOf(foe);
  draft.events.push({ type: 'fell', foe: slot });
  if (draft.hero.hp > 0) healHero(draft, feast);
  if (dread) for (const ally of allies(draft, foe)) ally.stunned ||= 1;
  if (foe.enemy.backfire) blast(draft, backfireOf(foe));
  if (shock) blast(draft, shock);
  if (!foe.loot) return;
  draft.hero.items = [...draft.hero.items, foe.loot];
  draft.events.push({ type: 'recovered', foe: slot, item: nameForEvent(foe.loot) });
  delete foe.loot;
}

/** Deals damage that ignores armour, to those of `foes` that still stand when their turn comes. */
export function blast(draft: Fight, amount: number, foes = draft.foes): void {
  for (const foe of foes) {
    if (foe.hp <= 0) continue;
    draft.events.push({ type: 'blasted', foe: draft.foes.indexOf(foe), amount });
    hurtFoe(draft, foe, amount);
  }
}

export function healFoe(foe: Foe, amount: number): void {
  foe.hp = Math.min(foe.enemy.maxHp, foe.hp + amount);
}

export function dismissFoe(draft: Fight, foe: Foe): void {
  foe.hp = 0;
  draft.events.push({ type: 'left', foe: draft.foes.indexOf(foe) });
}

export function recordItemUse({ events }: Fight, item: Item): void {
  events.push({ type: 'used', deed: item.deed, ...(item.own && { item: nameForEvent(item) }) });
}

export function hasFoeFallen({ events }: Fight): boolean {
  return events.some(({ type }) => type === 'fell');
}
