import { intentsOf } from './names.js';
import { attackOn, blowOf, reachOf, standing } from './odds.js';
import type { Fight, Foe, Weapon } from './types.js';

/** Roughly the health that a fight will cost, with the best weapon carried and no item. */
export function likelyLoss(fight: Fight): number {
  return Math.min(...lossesWith(fight, fight.hero.weapons));
}

/** The same for each of `weapons`. The foes are taken weakest first, and each strikes until it falls. */
export function lossesWith(fight: Fight, weapons: Weapon[]): number[] {
  const foes = standing(fight)
    .sort((a, b) => a.hp - b.hp)
    .map((foe) => ({ foe, threat: threatOf(fight, foe) }));
  const unhindered = { ...fight, condition: {} };
  return weapons.map((weapon) => {
    const sweeps = reachOf(fight, weapon) > 1;
    let rounds = 0;
    let loss = 0;
    for (const { foe, threat } of foes) {
      const { chance, min, max } = attackOn(unhindered, foe, weapon);
      const perRound = ((min + max) / 2) * (weapon.reloads ? 0.6 : 1);
      const needed = Math.max(1, foe.hp / perRound) / (chance / 100);
      rounds = sweeps ? Math.max(rounds, needed) : rounds + needed;
      loss += (rounds - 0.5) * threat;
    }
    return loss;
  });
}

/** A foe's damage in an average round. Heavy blows are guarded. */
function threatOf(fight: Fight, foe: Foe): number {
  const intents = intentsOf(foe.enemy);
  let total = 0;
  for (const intent of intents) {
    if (intent.kind !== 'strike' || intent.feint) continue;
    const { chance, damage, hits } = blowOf(fight, foe, intent, intent.heavy);
    total += (chance / 100) * damage * hits;
  }
  return total / intents.filter((intent) => !(intent.kind === 'strike' && intent.heavy && !intent.feint)).length;
}
