import { hasLoss, hurtFoe, hurtHero, mendFoe, noteUse, sendAway } from './draft.js';
import { chooseIntent, type Defence, foeActs, type Sequel } from './foe-turn.js';
import { fatigue, intentOf, POISON_DAMAGE, standing } from './odds.js';
import { twistsOf } from './twists.js';
import type { Condition, Fight, Foe } from './types.js';

const TIMED = ['poison', 'blind', 'snare', 'weaken', 'smoke'] as const;

/** For a move that leaves the round open, unless it has decided the fight. */
export function carryOn(draft: Fight): void {
  scatter(draft);
  settle(draft);
}

/** Everything that follows the hero's move. `blow` is the hardest hit that the hero dealt. */
export function finishRound(draft: Fight, defence: Defence, blow = 0): void {
  scatter(draft);
  const sequels = standing(draft).flatMap((foe) => (draft.hero.hp > 0 ? foeActs(draft, foe, defence) : []));
  if (draft.hero.hp > 0) bleed(draft);
  scatter(draft);
  if (draft.hero.hp > 0 && standing(draft).length > 0) wear(draft);
  settle(draft);
  if (draft.outcome) return;

  fade(draft.condition);
  draft.condition.lastBlow = blow;
  regroup(draft, sequels);
  draft.round += 1;
}

export function fade(condition: Condition): void {
  for (const name of TIMED) {
    const left = (condition[name] ?? 0) - 1;
    if (left > 0) condition[name] = left;
    else delete condition[name];
  }
  delete condition.swapped;
}

/** Gets the foes ready for the next round. */
export function regroup(draft: Fight, sequels: Sequel[]): void {
  const veterans = standing(draft);
  for (const foe of veterans) delete foe.ward;
  for (const sequel of sequels) sequel();
  for (const foe of veterans) prepare(draft, foe);
}

/** Cowards leave once an ally has fallen, and the summoned once nobody is left to serve. */
export function scatter(draft: Fight): void {
  if (hasLoss(draft)) for (const foe of standing(draft)) if (foe.enemy.coward) sendAway(draft, foe);
  const left = standing(draft);
  if (left.every((foe) => foe.summoned)) for (const foe of left) sendAway(draft, foe);
}

function bleed(draft: Fight): void {
  const { bleed: amount } = twistsOf(draft);
  for (const foe of standing(draft)) {
    if (!amount || foe.hp === foe.enemy.maxHp) continue;
    draft.events.push({ type: 'bled', foe: draft.foes.indexOf(foe), amount });
    hurtFoe(draft, foe, amount);
  }
}

export function wear(draft: Fight): void {
  const costs = [
    ['poisoned', draft.condition.poison ? POISON_DAMAGE : 0],
    ['tired', fatigue(draft)],
  ] as const;
  for (const [type, amount] of costs) {
    if (amount === 0) continue;
    hurtHero(draft, amount);
    draft.events.push({ type, amount });
  }
}

function settle(draft: Fight): void {
  const { hero, events } = draft;
  if (hero.hp === 0) revive(draft);
  if (hero.hp === 0) {
    events.push({ type: 'died' });
    draft.outcome = 'lost';
  } else if (standing(draft).length === 0) {
    draft.outcome = 'won';
  }
}

function revive(draft: Fight): void {
  const { hero, events } = draft;
  const at = hero.items.findIndex(({ effect }) => effect?.kind === 'revive');
  const item = hero.items[at];
  if (item?.effect?.kind !== 'revive') return;
  hero.hp = Math.min(hero.maxHp, item.effect.hp);
  hero.items = hero.items.toSpliced(at, 1);
  // The built-in sentence speaks of a feather.
  if (item.own) noteUse(draft, item);
  events.push({ type: item.own ? 'rose' : 'revived', amount: hero.hp });
}

function prepare(draft: Fight, foe: Foe): void {
  const { enemy } = foe;
  const { events } = draft;
  const slot = draft.foes.indexOf(foe);
  if (enemy.regen && !foe.hurt && foe.hp < enemy.maxHp) {
    events.push({ type: 'regrew', foe: slot, amount: Math.min(enemy.regen, enemy.maxHp - foe.hp) });
    mendFoe(foe, enemy.regen);
  }
  if (enemy.vengeful && hasLoss(draft)) {
    foe.fury = (foe.fury ?? 0) + enemy.vengeful;
    events.push({ type: 'enraged', foe: slot, amount: enemy.vengeful });
  }
  if (enemy.grows) foe.fury = (foe.fury ?? 0) + enemy.grows;
  delete foe.hurt;

  const turns = enemy.phase && !foe.phased && foe.hp * 2 <= enemy.maxHp;
  if (turns) {
    foe.phased = true;
    events.push({ type: 'phased', foe: slot });
  }
  // Losing a wind-up must delay the blow, or stunning would do the foe a favour.
  const delayed = intentOf(foe).kind === 'wait' && events.some((event) => event.type === 'idled' && event.foe === slot);
  chooseIntent(draft, foe, turns ? 0 : foe.step + (delayed ? 0 : 1));
}
