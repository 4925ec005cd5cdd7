// The numbers of a round. The rules roll against them and the card prints them, so the two cannot disagree.
import { inHand } from './hero.js';
import { raised, twistsOf } from './twists.js';
import type { Basic, Enemy, Fight, Foe, Intent, Item, Pattern, Phase, Strike } from './types.js';

export const POISE_DAMAGE = 1;
const RIPOSTE_DAMAGE = 4;
export const POISON_DAMAGE = 1;
export const BLIND_AIM = 25;
export const WEAKEN_DAMAGE = 2;
/** From this round on the hero tires a little more each round, so no fight lasts for ever. */
const TIRING_ROUND = 13;
const FLEE_CHANCE = 65;
/** The moves of a routine that go unpunished. */
const FREE_MOVES = 3;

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

export function phasesOf({ phase, phases = [] }: Enemy): Phase[] {
  return phase ? [{ at: 50, ...phase }] : phases;
}

export function phaseOf({ enemy, phased = 0 }: Foe): Phase | undefined {
  return phased ? phasesOf(enemy)[Number(phased) - 1] : undefined;
}

/** The health at which a foe enters a phase. */
export function thresholdOf(enemy: Enemy, { at }: Phase): number {
  return Math.floor((enemy.maxHp * at) / 100);
}

export function patternOf(foe: Foe): Pattern {
  return (phaseOf(foe) ?? foe.enemy).pattern;
}

export function intentOf(foe: Foe): Intent {
  const pattern = patternOf(foe);
  return pattern[foe.step] ?? pattern[0];
}

/** The strength of a stance, which holds while it is the foe's shown move. */
export function stanceOf(foe: Foe, kind: 'harden' | 'counter' | 'bait' | 'open'): number {
  const intent = intentOf(foe);
  return intent.kind === kind && !foe.stunned ? intent.amount : 0;
}

function armourOf(foe: Foe): number {
  return (foe.enemy.armour ?? 0) + (foe.ward ?? 0) + stanceOf(foe, 'harden');
}

/** A hit never does less than 1, so `min` and `max` are what the ends of the weapon's range come to. */
export function attackOn(fight: Fight, foe: Foe, weapon = inHand(fight.hero)): Attack {
  const { hero, condition } = fight;
  const { might = 0, momentum = 0, holy = 0, pierce, desperate = 0, loaded } = twistsOf(fight);
  const aim = hero.aim + (condition.aim ?? 0) - (condition.blind ? BLIND_AIM : 0) - (foe.enemy.evasion ?? 0);
  const bonus =
    hero.might +
    might +
    momentum * (condition.streak ?? 0) +
    (foe.skewered ?? 0) +
    (condition.might ?? 0) +
    (condition.poised ?? 0) -
    (condition.weaken ? WEAKEN_DAMAGE : 0) +
    (foe.hp < foe.enemy.maxHp ? (weapon.finisher ?? 0) : 0) +
    (foe.enemy.undead ? (weapon.holy ?? 0) + holy : 0) -
    (weapon.pierces || pierce ? 0 : armourOf(foe));
  const frenzy = (hero.hp * 2 <= hero.maxHp ? desperate : 0) + stanceOf(foe, 'open');
  return {
    chance: condition.poised ? 100 : Math.min(95, Math.max(10, weapon.chance + aim)),
    min: Math.max(1, raised(weapon.damage[loaded ? 1 : 0] + bonus, frenzy)),
    max: Math.max(1, raised(weapon.damage[1] + bonus, frenzy)),
  };
}

export function reachOf(fight: Fight, weapon = inHand(fight.hero)): number {
  return (weapon.reach ?? 1) + (twistsOf(fight).reach ?? 0);
}

/** The damage that interrupts a blow, if any does. */
export function breakingPoint(fight: Fight, { breaksAt, heavy, feint }: Strike): number | undefined {
  return heavy && !feint && twistsOf(fight).breaker ? 1 : breaksAt;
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
  const { foeDamage = 0, tierDamage = 0, foeAim = 0, ceiling = Infinity, mercy, wall } = twistsOf(fight);
  const hits = strike.hits ?? 1;
  const force =
    base + pack + (foe.fury ?? 0) + Math.round((foeDamage + tierDamage * enemy.tier) / hits) - fight.hero.armour;
  const survivable = mercy ? Math.floor((fight.hero.maxHp - 1) / hits) : Infinity;
  const damage = Math.min(ceiling, Math.max(1, Math.min(survivable, force)));
  const chance = Math.min(100, strike.chance + foeAim);
  return {
    chance: fight.condition.smoke ? Math.floor(chance / 2) : chance,
    damage: !guarded || strike.feint ? damage : wall ? 0 : Math.floor(damage / (strike.heavy ? 4 : 2)),
    hits: enemy.swarm ? Math.ceil((hits * foe.hp) / enemy.maxHp) : hits,
  };
}

/** What a guard would add to the next attack: most against a heavy blow, nothing when busy reloading. */
export function poiseOf(fight: Fight): number {
  if (fight.condition.empty) return 0;
  return Math.max(fight.condition.poised ?? 0, facesHeavyBlow(fight) ? RIPOSTE_DAMAGE : POISE_DAMAGE);
}

export function facesHeavyBlow(fight: Fight): boolean {
  return standing(fight).some((foe) => {
    const intent = intentOf(foe);
    return !foe.stunned && intent.kind === 'strike' && intent.heavy && !intent.feint;
  });
}

/** The one foe that punishes repetition. */
export function judgeOf({ foes }: Fight): Foe | undefined {
  return foes.find(({ hp, enemy }) => hp > 0 && enemy.learns);
}

/** A move keeps to a routine if it is the same as the one before last. */
export function routineAfter({ condition: { routine = [] } }: Fight, move: Basic): Basic[] {
  return [...(routine.at(-2) === move ? routine : routine.slice(-1)), move];
}

/** The health that a move would cost for being repetitive. */
export function penanceFor(fight: Fight, move: Basic): number {
  const judge = judgeOf(fight);
  if (!judge || judge.stunned) return 0;
  const { penance = 0, learns = 0 } = judge.enemy;
  const routine = routineAfter(fight, move);
  return (routine.at(-2) === move ? penance : 0) + learns * Math.max(0, routine.length - FREE_MOVES);
}

/** What felling a foe would deal to its allies. */
export function backfireOf({ enemy, fury = 0 }: Foe): number {
  return enemy.backfire ? enemy.backfire + fury : 0;
}

export function fatigue(fight: Fight): number {
  return Math.max(0, fight.round - TIRING_ROUND + 1) + (twistsOf(fight).fatigue ?? 0);
}

/** The most health that this round can cost, with or without a guard. */
export function worstCase(fight: Fight, guarded: boolean): number {
  let total = fatigue(fight) + (fight.condition.poison ? POISON_DAMAGE : 0);
  total += penanceFor(fight, guarded ? 'guard' : 'attack');
  for (const foe of standing(fight)) {
    const intent = intentOf(foe);
    if (!guarded) total += stanceOf(foe, 'counter');
    if (foe.stunned || intent.kind !== 'strike' || (intent.feint && !guarded)) continue;
    const { damage, hits } = blowOf(fight, foe, intent, guarded);
    total += damage * hits;
  }
  return total;
}

export function canRefuseDeath(fight: Fight): boolean {
  return Boolean(twistsOf(fight).stubborn) && !fight.condition.hasRefusedDeath;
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
  const { hero, condition } = fight;
  if (heal) return (hero.hp < hero.maxHp && healingOf(fight, heal) > 0) || Boolean(condition.poison);
  if (effect?.kind === 'dismiss') return healthiest(fight, effect.maxTier) !== undefined;
  return effect?.kind !== 'revive';
}

export function isQuick(fight: Fight, item: Item): boolean {
  // A mirror is held up for the foes' turn.
  return Boolean(item.quick ?? (twistsOf(fight).quick && item.effect?.kind !== 'reflect'));
}

/** What a remedy of that strength heals, in a fight or out of one. */
export function healingOf(holder: Pick<Fight, 'twists'>, strength: number): number {
  const { potent, healing } = twistsOf(holder);
  return raised(raised(strength, potent), healing);
}
