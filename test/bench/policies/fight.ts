// Careful fighting: this round's numbers, as the card shows them, weighed with no look ahead.
import { lossesWith } from '../../../src/engine/combat/danger.js';
import { fightOptions, type Fight, type Foe, type Item } from '../../../src/engine/combat/index.js';
import * as odds from '../../../src/engine/combat/odds.js';

/** Picks off threats, guards when that saves more than it wastes, and spends items on hard fights. */
export function carefulFightMove(fight: Fight): string {
  const { hero, condition, twists = {} } = fight;
  const options = fightOptions(fight);
  const foes = odds.standing(fight);

  if (hero.weapons.length > 1 && !condition.swapped && (fight.round === 1 || isCalmForMaster(fight))) {
    const losses = lossesWith(fight, hero.weapons);
    const least = Math.min(...losses);
    if (least < losses[0]! - 0.5) return `weapon:${hero.weapons[losses.indexOf(least)]!.id}`;
  }
  const threat = foes.reduce((sum, foe) => sum + threatOf(fight, foe), 0);
  const item = hero.items.find((thing) => options.includes(`item:${thing.id}`) && isWanted(fight, thing, threat));
  if (item) return `item:${item.id}`;
  const guarded = foes.reduce((sum, foe) => sum + threatOf(fight, foe, true), odds.penanceFor(fight, 'guard'));
  // Reloading is a guard, which a feint would punish.
  const spare = options.find((id) =>
    hero.weapons.some((arms) => id === `weapon:${arms.id}` && !odds.isEmpty(fight, arms)),
  );
  if (odds.isEmpty(fight)) return spare && guarded > threat + 5 ? spare : 'guard';

  const attacks = foes.map((foe) => attackWorth(fight, foe));
  const best = attacks.reduce((one, other) => (other.worth > one.worth ? other : one));
  const isMortal = odds.worstCase(fight, false) >= hero.hp;
  if (isMortal && !(foes.length === 1 && best.stops > 0.8)) {
    if (odds.worstCase(fight, true) >= hero.hp && options.includes('flee')) return 'flee';
    if (odds.worstCase(fight, true) < hero.hp && !condition.poised) return 'guard';
  }
  const guardWorth =
    (threat - guarded) * (twists.thorns ? 1.7 : 1) +
    (condition.poised ? 0 : 0.5 * (odds.poiseOf(fight) + 1)) +
    (odds.facesHeavyBlow(fight) ? (twists.breath ?? 0) : 0);
  return guardWorth > best.worth + 1 ? 'guard' : `attack:${fight.foes.indexOf(best.foe)}`;
}

/** A master is fought, and no guard would be punished: the time to go back to a weapon that was put down empty. */
function isCalmForMaster(fight: Fight): boolean {
  const foes = odds.standing(fight);
  return foes.some(({ enemy }) => enemy.phases) && odds.worstCase(fight, true) < odds.worstCase(fight, false);
}

/** The damage that its shown move does on average. */
export function threatOf(fight: Fight, foe: Foe, guarded = false): number {
  const intent = odds.intentOf(foe);
  if (foe.stunned || intent.kind !== 'strike' || (intent.feint && !guarded)) return 0;
  const { chance, damage, hits } = odds.blowOf(fight, foe, intent, guarded);
  return (chance / 100) * (damage * hits + (intent.rider && !guarded ? 1 : 0));
}

/** In health: what it saves this round, and what it saves later by shortening the fight. */
function attackWorth(fight: Fight, foe: Foe): { foe: Foe; worth: number; stops: number } {
  const { chance, min, max } = odds.attackOn(fight, foe);
  const intent = odds.intentOf(foe);
  const needed = Math.min(foe.hp, (intent.kind === 'strike' && odds.breakingPoint(fight, intent)) || foe.hp);
  const stops = (chance / 100) * Math.min(1, Math.max(0, (max - needed + 1) / (max - min + 1)));
  const damage = (chance * (min + max)) / 200;
  const progress = foe.enemy.tier > 3 ? 0.6 * damage : (2 + foe.enemy.tier) * Math.min(1, damage / foe.hp);
  const prize = foe.loot ? ITEM_WORTH[foe.loot.id] * stops : 0;
  const isPawn = foe.summoned && foe.enemy.tier === 0;
  const gain = foe.enemy.backfire ? backfireWorth(foe) * stops : isPawn ? 0 : progress;
  const penance = odds.penanceFor(fight, 'attack');
  const cost = odds.stanceOf(foe, 'counter') + 2 * odds.stanceOf(foe, 'bait') + penance + grudgeOver(fight, foe);
  return { foe, worth: stops * threatOf(fight, foe) + gain + prize - cost, stops };
}

/** A keg is left to swell until its last round. */
function backfireWorth(foe: Foe): number {
  return odds.intentOf(foe).kind === 'wait' ? 0 : 0.6 * odds.backfireOf(foe);
}

/** Masters who avenge each other are worn down evenly. */
function grudgeOver(fight: Fight, foe: Foe): number {
  const avenger = odds.allies(fight, foe).find(({ enemy }) => enemy.tier > 3 && enemy.vengeful);
  return avenger && foe.enemy.tier > 3 ? Math.max(0, avenger.hp - foe.hp) / 8 : 0;
}

/** In health. */
// oxfmt-ignore
export const ITEM_WORTH = {
  bandage: 6, tonic: 10, feather: 9, firebomb: 5, salt: 3, smoke: 5, pepper: 5, net: 6, whetstone: 6, brandy: 7, bell: 4, mirror: 8,
};

function isWanted(fight: Fight, item: Item, threat: number): boolean {
  const { hero, condition } = fight;
  const foes = odds.standing(fight);
  const left = foes.reduce((sum, { hp }) => sum + hp, 0);
  const isHard = foes.some(({ enemy }) => enemy.tier > 3) || (hero.hp <= 10 && left >= 8);
  const hasTime = odds.isQuick(fight, item) || threat < 6;
  if (item.heal) return hasTime && hero.hp <= 12 && left > 5;
  switch (item.effect?.kind) {
    case 'dismiss':
      return odds.healthiest(fight, 2)!.hp >= (isHard ? 3 : 9);
    case 'reflect':
      return isHard && threat >= 8;
    case 'stun':
      return isHard && threat >= 7;
    case 'smoke':
      return isHard && threat >= 6 && !condition.smoke;
    case 'blast': {
      const { damage, undead } = item.effect;
      const dealt = foes.reduce((sum, foe) => sum + Math.min(foe.hp, foe.enemy.undead ? undead : damage), 0);
      return isHard && (dealt >= left || odds.isQuick(fight, item) || (dealt >= 8 && (hasTime || foes.length > 1)));
    }
    default:
      return isHard;
  }
}
