import { between, succeeds } from '../dice.js';
import { blast, healHero, hurtFoe, hurtHero, recordItemUse, dismissFoe } from './draft.js';
import { inHand, wielding } from './hero.js';
import {
  allies,
  attackOn,
  facesHeavyBlow,
  healthiest,
  judgeOf,
  penanceFor,
  poiseOf,
  reachOf,
  routineAfter,
  stanceOf,
  standing,
} from './odds.js';
import { raised, twistsOf } from './twists.js';
import type { Basic, Fight, Foe, Item } from './types.js';

/** Returns the hardest hit. */
export function attack(draft: Fight, target: Foe): number {
  const { condition, events, foes } = draft;
  const weapon = inHand(draft.hero);
  const { graze, spite, daze, momentum, steady, skewer, savour } = twistsOf(draft);
  const stun = (condition.poised && daze) || weapon.stun;
  const targets = [target, ...allies(draft, target)].slice(0, reachOf(draft));
  const blows: { foe: number; damage?: number }[] = [];
  events.push({ type: 'attacked', verb: weapon.verb, blows });

  // Worked out first, as the card showed them: felling one foe may change the next one's numbers.
  const swings = targets.map((foe) => ({ foe, ...attackOn(draft, foe) }));
  let hasHit = false;
  for (const { foe, chance, min, max } of swings) {
    if (foe.hp <= 0) continue;
    const slot = foes.indexOf(foe);
    const hits = succeeds(draft, chance);
    if (foe === target) hasHit = hits;
    if (hits || graze) {
      const damage = Math.max(1, (hits ? between(draft, min, max) : min) - (foe === target ? 0 : 1));
      blows.push({ foe: slot, damage });
      hurtFoe(draft, foe, damage);
      if (skewer) foe.skewered = (foe.skewered ?? 0) + skewer;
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
  const offence = target.hp > 0 ? stanceOf(target, 'bait') : 0;
  if (offence) {
    target.fury = (target.fury ?? 0) + offence;
    events.push({ type: 'enraged', foe: foes.indexOf(target), amount: offence });
  }
  doPenance(draft, 'attack');
  if (savour && condition.poised && draft.hero.hp > 0) healHero(draft, savour);
  delete condition.poised;
  if (spite && !hasHit) condition.poised = spite;
  if (momentum) condition.streak = hasHit || steady ? (condition.streak ?? 0) + 1 : 0;
  if (weapon.reloads) condition.empty = [...(condition.empty ?? []), weapon.id];
  return Math.max(...blows.map(({ damage }) => damage ?? 0));
}

export function guard(draft: Fight): void {
  const { condition, events } = draft;
  const { breath = 0, bristle } = twistsOf(draft);
  events.push({ type: 'guarded', reloaded: condition.empty !== undefined });
  if (!condition.empty) condition.poised = poiseOf(draft);
  delete condition.empty;
  if (facesHeavyBlow(draft)) healHero(draft, breath);
  doPenance(draft, 'guard');
  if (bristle) blast(draft, bristle);
}

function doPenance(draft: Fight, move: Basic): void {
  const judge = judgeOf(draft);
  if (!judge) return;
  const amount = penanceFor(draft, move);
  draft.condition.routine = routineAfter(draft, move);
  if (amount === 0) return;
  hurtHero(draft, amount);
  draft.events.push({ type: 'rebuked', foe: draft.foes.indexOf(judge), amount });
}

export function draw(draft: Fight, id: string): void {
  draft.hero = wielding(draft.hero, id);
  draft.condition.swapped = true;
  draft.events.push({ type: 'drew', weapon: inHand(draft.hero).name });
}

export function useItem(draft: Fight, item: Item): void {
  const { hero, condition, events } = draft;
  const { potent, thrift, fizz } = twistsOf(draft);
  recordItemUse(draft, item);
  delete condition.routine;
  if (thrift && succeeds(draft, thrift)) events.push({ type: 'kept' });
  else hero.items = hero.items.toSpliced(hero.items.indexOf(item), 1);
  if (fizz) condition.poised = Math.max(condition.poised ?? 0, fizz);
  if (item.heal) {
    healHero(draft, raised(item.heal, potent));
    delete condition.poison;
  }

  const { effect } = item;
  switch (effect?.kind) {
    case 'blast':
      for (const foe of standing(draft)) {
        blast(draft, raised(foe.enemy.undead ? effect.undead : effect.damage, potent), [foe]);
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
