import { hasFoeFallen, healHero, hurtFoe, hurtHero, healFoe, recordItemUse, dismissFoe } from './draft.js';
import { chooseIntent, type Defence, foeActs, type DelayedEffect } from './foe-turn.js';
import { canRefuseDeath, fatigue, intentOf, phasesOf, POISON_DAMAGE, standing, thresholdOf } from './odds.js';
import { twistsOf } from './twists.js';
import type { Condition, Fight, Foe } from './types.js';

const TIMED = ['poison', 'blind', 'snare', 'weaken', 'smoke'] as const;

/** Follows a move that does not end the round: checks whether it has decided the fight. */
export function continueRound(draft: Fight): void {
  dismissFollowers(draft);
  settle(draft);
}

/** Everything that follows the hero's move. `blow` is the hardest hit that the hero dealt. */
export function finishRound(draft: Fight, defence: Defence, blow = 0): void {
  dismissFollowers(draft);
  const delayed = standing(draft).flatMap((foe) =>
    draft.hero.hp > 0 && foe.hp > 0 ? foeActs(draft, foe, defence) : [],
  );
  if (draft.hero.hp > 0) bleed(draft);
  dismissFollowers(draft);
  if (draft.hero.hp > 0 && standing(draft).length > 0) applyPoisonAndFatigue(draft);
  settle(draft);
  if (draft.outcome) return;

  expireConditions(draft.condition);
  draft.condition.lastBlow = blow;
  prepareNextRound(draft, delayed);
  draft.round += 1;
}

export function expireConditions(condition: Condition): void {
  for (const name of TIMED) {
    const left = (condition[name] ?? 0) - 1;
    if (left > 0) condition[name] = left;
    else delete condition[name];
  }
  delete condition.swapped;
}

/** Gets the foes ready for the next round. */
export function prepareNextRound(draft: Fight, delayed: DelayedEffect[]): void {
  const veterans = standing(draft);
  for (const foe of veterans) delete foe.ward;
  for (const effect of delayed) effect();
  for (const foe of veterans) prepare(draft, foe);
}

/** Cowards leave once an ally has fallen, and summoned foes leave once their summoner has. */
export function dismissFollowers(draft: Fight): void {
  const runs = ({ enemy }: Foe): boolean => Boolean(enemy.coward || (twistsOf(draft).rout && enemy.tier <= 3));
  if (hasFoeFallen(draft)) for (const foe of standing(draft).filter(runs)) dismissFoe(draft, foe);
  const left = standing(draft);
  if (left.every((foe) => foe.summoned)) for (const foe of left) dismissFoe(draft, foe);
}

function bleed(draft: Fight): void {
  const { bleed: amount, siphon } = twistsOf(draft);
  for (const foe of standing(draft)) {
    if (!amount || foe.hp <= 0 || foe.hp === foe.enemy.maxHp) continue;
    draft.events.push({ type: 'bled', foe: draft.foes.indexOf(foe), amount });
    hurtFoe(draft, foe, amount);
    if (siphon) healHero(draft, siphon);
  }
}

export function applyPoisonAndFatigue(draft: Fight): void {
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
  if (hero.hp === 0 && canRefuseDeath(draft)) {
    hero.hp = 1;
    draft.condition.hasRefusedDeath = true;
    events.push({ type: 'refused' });
  }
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
  if (item.own) recordItemUse(draft, item);
  events.push({ type: item.own ? 'rose' : 'revived', amount: hero.hp });
}

function prepare(draft: Fight, foe: Foe): void {
  const { enemy } = foe;
  const { events } = draft;
  const slot = draft.foes.indexOf(foe);
  if (enemy.regen && !foe.hurt && foe.hp < enemy.maxHp) {
    events.push({ type: 'regrew', foe: slot, amount: Math.min(enemy.regen, enemy.maxHp - foe.hp) });
    healFoe(foe, enemy.regen);
  }
  if (enemy.vengeful && hasFoeFallen(draft)) {
    foe.fury = (foe.fury ?? 0) + enemy.vengeful;
    events.push({ type: 'enraged', foe: slot, amount: enemy.vengeful });
  }
  if (enemy.grows) foe.fury = (foe.fury ?? 0) + enemy.grows;
  delete foe.hurt;

  const reached = phasesOf(enemy).filter((phase) => foe.hp <= thresholdOf(enemy, phase)).length;
  const turns = reached > Number(foe.phased ?? 0);
  if (turns) {
    foe.phased = reached;
    events.push({ type: 'phased', foe: slot });
  }
  // Losing a wind-up must delay the blow, or stunning would do the foe a favour.
  const delayed = intentOf(foe).kind === 'wait' && events.some((event) => event.type === 'idled' && event.foe === slot);
  chooseIntent(draft, foe, turns ? 0 : foe.step + (delayed ? 0 : 1));
}
