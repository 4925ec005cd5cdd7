// The numbers of a round. The rules roll against them and the card prints them, so the two cannot disagree.
import { inHand } from './hero.js';
import type { Fight, Foe, Intent, Item, Pattern, Strike } from './types.js';

export const POISE_DAMAGE = 1;
const RIPOSTE_DAMAGE = 4;
export const POISON_DAMAGE = 1;
export const BLIND_AIM = 25;
export const WEAKEN_DAMAGE = 2;
/** From this round on the hero tires a little more each round, so no fight lasts for ever. */
const TIRING_ROUND = 13;
const FLEE_CHANCE = 65;

export interface Attack {
  chance: number;
  min: number;
  max: number;
}

export function standing(fight: Fight): Foe[] {
  return fight.foes.filter((foe) => foe.hp > 0);
}

export function allies(fight: Fight, foe: Foe): Foe[] {
  return standing(fight).filter((other) => other !== foe);
}

export function patternOf({ enemy, phased }: Foe): Pattern {
  return phased && enemy.phase ? enemy.phase.pattern : enemy.pattern;
}

export function intentOf(foe: Foe): Intent {
  const pattern = patternOf(foe);
  return pattern[foe.step] ?? pattern[0];
}

/** The strength of a stance, which holds while it is the foe's shown move. */
export function stanceOf(foe: Foe, kind: 'harden' | 'counter'): number {
  const intent = intentOf(foe);
  return intent.kind === kind && !foe.stunned ? intent.amount : 0;
}

function armourOf(foe: Foe): number {
  return (foe.enemy.armour ?? 0) + (foe.ward ?? 0) + stanceOf(foe, 'harden');
}

/** A hit never does less than 1, so `min` and `max` are what the ends of the weapon's range come to. */
export function attackOn(fight: Fight, foe: Foe): Attack {
  const { hero, condition } = fight;
  const weapon = inHand(hero);
  const aim = hero.aim + (condition.aim ?? 0) - (condition.blind ? BLIND_AIM : 0) - (foe.enemy.evasion ?? 0);
  const bonus =
    hero.might +
    (condition.might ?? 0) +
    (condition.poised ?? 0) -
    (condition.weaken ? WEAKEN_DAMAGE : 0) +
    (foe.hp < foe.enemy.maxHp ? (weapon.finisher ?? 0) : 0) +
    (foe.enemy.undead ? (weapon.holy ?? 0) : 0) -
    (weapon.pierces ? 0 : armourOf(foe));
  return {
    chance: condition.poised ? 100 : Math.min(95, Math.max(10, weapon.chance + aim)),
    min: Math.max(1, weapon.damage[0] + bonus),
    max: Math.max(1, weapon.damage[1] + bonus),
  };
}

export function blowOf(
  fight: Fight,
  foe: Foe,
  strike: Strike,
  guarded = false,
): { chance: number; damage: number; hits: number } {
  const { enemy } = foe;
  const base = enemy.mimic ? Math.max(strike.damage, fight.condition.lastBlow ?? 0) : strike.damage;
  const pack = enemy.pack && allies(fight, foe).length > 0 ? enemy.pack : 0;
  const damage = Math.max(1, base + pack + (foe.fury ?? 0) - fight.hero.armour);
  const hits = strike.hits ?? 1;
  return {
    chance: fight.condition.smoke ? Math.floor(strike.chance / 2) : strike.chance,
    damage: guarded ? Math.floor(damage / (strike.heavy ? 4 : 2)) : damage,
    hits: enemy.swarm ? Math.ceil((hits * foe.hp) / enemy.maxHp) : hits,
  };
}

/** What a guard would add to the next attack: most against a heavy blow, nothing when busy reloading. */
export function poiseOf(fight: Fight): number {
  if (fight.condition.empty) return 0;
  const heavy = standing(fight).some((foe) => {
    const intent = intentOf(foe);
    return !foe.stunned && intent.kind === 'strike' && intent.heavy;
  });
  return Math.max(fight.condition.poised ?? 0, heavy ? RIPOSTE_DAMAGE : POISE_DAMAGE);
}

export function fatigue(fight: Fight): number {
  return Math.max(0, fight.round - TIRING_ROUND + 1);
}

/** The most health that this round can cost, with or without a guard. */
export function worstCase(fight: Fight, guarded: boolean): number {
  let total = fatigue(fight) + (fight.condition.poison ? POISON_DAMAGE : 0);
  for (const foe of standing(fight)) {
    const intent = intentOf(foe);
    if (!guarded) total += stanceOf(foe, 'counter');
    if (foe.stunned || intent.kind !== 'strike') continue;
    const { damage, hits } = blowOf(fight, foe, intent, guarded);
    total += damage * hits;
  }
  return total;
}

export function fleeChance({ canFlee, condition }: Fight): number {
  if (!canFlee) return 0;
  if (condition.smoke) return 100;
  return condition.snare ? 0 : FLEE_CHANCE;
}

export function isEmpty(fight: Fight, weapon = inHand(fight.hero)): boolean {
  return fight.condition.empty?.includes(weapon.id) ?? false;
}

export function healthiest(fight: Fight, maxTier = Infinity): Foe | undefined {
  return standing(fight)
    .filter(({ enemy }) => enemy.tier <= maxTier)
    .sort((a, b) => b.hp - a.hp)[0];
}

/** False where using it would only waste it. */
export function isUsable(fight: Fight, { heal, effect }: Item): boolean {
  if (heal) return fight.hero.hp < fight.hero.maxHp || Boolean(fight.condition.poison);
  if (effect?.kind === 'dismiss') return healthiest(fight, effect.maxTier) !== undefined;
  return effect?.kind !== 'revive';
}
