import { between, succeeds } from '../dice.js';
import { hurtFoe, hurtHero, sendAway } from './draft.js';
import { healed, inHand } from './hero.js';
import { allies, attackOn, healthiest, poiseOf, stanceOf, standing } from './odds.js';
import type { Fight, Foe, Item } from './types.js';

/** Returns the hardest hit. */
export function attack(draft: Fight, target: Foe): number {
  const { condition, events, foes } = draft;
  const weapon = inHand(draft.hero);
  const targets = [target, ...allies(draft, target)].slice(0, weapon.reach ?? 1);
  const blows: { foe: number; damage?: number }[] = [];
  events.push({ type: 'attacked', verb: weapon.verb, blows });

  for (const foe of targets) {
    const slot = foes.indexOf(foe);
    const { chance, min, max } = attackOn(draft, foe);
    if (succeeds(draft, chance)) {
      const damage = Math.max(1, between(draft, min, max) - (foe === target ? 0 : 1));
      blows.push({ foe: slot, damage });
      hurtFoe(draft, foe, damage);
      if (weapon.stun && succeeds(draft, weapon.stun)) foe.stunned ||= 1;
    } else {
      blows.push({ foe: slot });
    }
  }

  const counter = target.hp > 0 ? stanceOf(target, 'counter') : 0;
  if (counter) {
    hurtHero(draft, counter);
    events.push({ type: 'countered', foe: foes.indexOf(target), amount: counter });
  }
  delete condition.poised;
  if (weapon.reloads) condition.empty = [...(condition.empty ?? []), weapon.id];
  return Math.max(...blows.map(({ damage }) => damage ?? 0));
}

export function guard(draft: Fight): void {
  const { condition, events } = draft;
  events.push({ type: 'guarded', reloaded: condition.empty !== undefined });
  if (!condition.empty) condition.poised = poiseOf(draft);
  delete condition.empty;
}

export function draw({ hero, condition, events }: Fight, id: string): void {
  hero.weapons = hero.weapons.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  condition.swapped = true;
  events.push({ type: 'drew', weapon: inHand(hero).name });
}

export function useItem(draft: Fight, item: Item): void {
  const { hero, condition, events } = draft;
  hero.items = hero.items.toSpliced(hero.items.indexOf(item), 1);
  events.push({ type: 'used', deed: item.deed });
  if (item.heal) {
    heal(draft, item.heal);
    delete condition.poison;
  }

  const { effect } = item;
  switch (effect?.kind) {
    case 'blast':
      for (const foe of standing(draft)) {
        const amount = foe.enemy.undead ? effect.undead : effect.damage;
        events.push({ type: 'blasted', foe: draft.foes.indexOf(foe), amount });
        hurtFoe(draft, foe, amount);
      }
      break;
    case 'boost':
      condition.might = (condition.might ?? 0) + effect.might;
      condition.aim = (condition.aim ?? 0) + effect.aim;
      heal(draft, effect.hp);
      break;
    case 'stun':
      for (const foe of effect.all ? standing(draft) : [healthiest(draft)]) {
        if (foe) foe.stunned = (foe.stunned ?? 0) + effect.moves;
      }
      break;
    case 'smoke':
      condition.smoke = effect.rounds;
      break;
    case 'dismiss': {
      const foe = healthiest(draft, effect.maxTier);
      if (foe) sendAway(draft, foe);
      break;
    }
    default:
    // A mirror works in the foes' turn, and a feather when the hero falls.
  }
}

function heal({ hero, events }: Fight, most: number): void {
  const amount = healed(hero, most).hp - hero.hp;
  hero.hp += amount;
  if (amount > 0) events.push({ type: 'healed', amount });
}
