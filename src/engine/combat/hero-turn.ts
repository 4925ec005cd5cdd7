import { between, succeeds } from '../dice.js';
import { healHero, hurtFoe, hurtHero, recordItemUse, dismissFoe } from './draft.js';
import { inHand, wielding } from './hero.js';
import { allies, attackOn, facesHeavyBlow, healthiest, poiseOf, reachOf, stanceOf, standing } from './odds.js';
import { raised, twistsOf } from './twists.js';
import type { Fight, Foe, Item } from './types.js';

/** Returns the hardest hit. */
export function attack(draft: Fight, target: Foe): number {
  const { condition, events, foes } = draft;
  const weapon = inHand(draft.hero);
  const { graze, spite, daze, momentum } = twistsOf(draft);
  const stun = (condition.poised && daze) || weapon.stun;
  const targets = [target, ...allies(draft, target)].slice(0, reachOf(draft));
  const blows: { foe: number; damage?: number }[] = [];
  events.push({ type: 'attacked', verb: weapon.verb, blows });

  // Worked out first, as the card showed them: felling one foe may change the next one's numbers.
  const swings = targets.map((foe) => ({ foe, ...attackOn(draft, foe) }));
  let hasHit = false;
  for (const { foe, chance, min, max } of swings) {
    const slot = foes.indexOf(foe);
    const hits = succeeds(draft, chance);
    if (foe === target) hasHit = hits;
    if (hits || graze) {
      const damage = Math.max(1, (hits ? between(draft, min, max) : min) - (foe === target ? 0 : 1));
      blows.push({ foe: slot, damage });
      hurtFoe(draft, foe, damage);
      if (stun && succeeds(draft, stun)) foe.stunned ||= 1;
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
  if (spite && !hasHit) condition.poised = spite;
  if (momentum) condition.streak = hasHit ? (condition.streak ?? 0) + 1 : 0;
  if (weapon.reloads) condition.empty = [...(condition.empty ?? []), weapon.id];
  return Math.max(...blows.map(({ damage }) => damage ?? 0));
}

export function guard(draft: Fight): void {
  const { condition, events } = draft;
  events.push({ type: 'guarded', reloaded: condition.empty !== undefined });
  if (!condition.empty) condition.poised = poiseOf(draft);
  delete condition.empty;
  if (facesHeavyBlow(draft)) healHero(draft, twistsOf(draft).breath ?? 0);
}

export function draw(draft: Fight, id: string): void {
  draft.hero = wielding(draft.hero, id);
  draft.condition.swapped = true;
  draft.events.push({ type: 'drew', weapon: inHand(draft.hero).name });
}

export function useItem(draft: Fight, item: Item): void {
  const { hero, condition, events } = draft;
  const { potent, thrift } = twistsOf(draft);
  recordItemUse(draft, item);
  if (thrift && succeeds(draft, thrift)) events.push({ type: 'kept' });
  else hero.items = hero.items.toSpliced(hero.items.indexOf(item), 1);
  if (item.heal) {
    healHero(draft, raised(item.heal, potent));
    delete condition.poison;
  }

  const { effect } = item;
  switch (effect?.kind) {
    case 'blast':
      for (const foe of standing(draft)) {
        const amount = raised(foe.enemy.undead ? effect.undead : effect.damage, potent);
        events.push({ type: 'blasted', foe: draft.foes.indexOf(foe), amount });
        hurtFoe(draft, foe, amount);
      }
      break;
    case 'boost':
      condition.might = (condition.might ?? 0) + effect.might;
      condition.aim = (condition.aim ?? 0) + effect.aim;
      healHero(draft, raised(effect.hp, potent));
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
      if (foe) dismissFoe(draft, foe);
      break;
    }
    default:
    // A mirror works in the foes' turn, and a feather when the hero falls.
  }
}
