// Describes an effect: on the choice that offers it, and after it is applied.
import { describeItem, describeWeapon, present } from '../../../engine/combat/index.js';
import { ENDINGS } from '../content/endings.js';
import { type KeepsakeId, KEEPSAKES } from '../content/keepsakes.js';
import { RELICS } from '../content/relics.js';
import type { Effect } from '../content/types.js';
import { healingBy, type ManorState, roomAt } from '../state.js';
import { capitalise } from './narration.js';

export function describeEffect(state: ManorState, effect: Effect): string {
  const { house } = state;
  const weapon = effect.weapon && house.weapons[effect.weapon];
  return present([
    weapon && `${weapon.name} (${describeWeapon(weapon)})`,
    effect.item && house.items[effect.item]?.name,
    effect.keepsake && `${KEEPSAKES[effect.keepsake].name} (${useOf(state, effect.keepsake)})`,
    ...listChanges(state, effect),
    effect.calm && 'no fight',
    effect.slip && 'no fight, no spoils',
    effect.fight && (effect.fight === 'ambush' ? 'your ambush' : 'a fight'),
    effect.ending && (ENDINGS[effect.ending].outcome === 'win' ? 'you win' : 'you lose'),
    effect.points && `${effect.points} pts`,
  ]).join(', ');
}

function useOf(state: ManorState, keepsake: KeepsakeId): string {
  const { deeds } = roomAt(state, state.house.study);
  const isForMaster = deeds.some(({ needs, edge }) => needs === keepsake || edge?.with === keepsake);
  return isForMaster ? 'to trick the master' : 'to get past a foe';
}

/** What the player has just gained or lost. `state` is from before the effect. */
export function describeGains(state: ManorState, effect: Effect): string {
  const { house } = state;
  const weapon = effect.weapon && house.weapons[effect.weapon];
  const item = effect.item && house.items[effect.item];
  const keepsake = effect.keepsake && KEEPSAKES[effect.keepsake];
  const relic = effect.relic && RELICS[effect.relic];
  return present([
    weapon && `**${weapon.name}**: ${describeWeapon(weapon)}`,
    item && `**${item.name}**: ${describeItem(item, state)}`,
    keepsake && `**${capitalise(keepsake.name)}**: ${keepsake.blurb}`,
    relic && `You take the ${relic.emoji} **${relic.name}**.`,
    capitalise(listChanges(state, effect).join(', ')),
  ])
    .map((line) => `> ${line}`)
    .join('\n');
}

function listChanges(state: ManorState, effect: Effect): string[] {
  const healing = healingBy(state, effect);
  return present([
    effect.coins && `+${effect.coins} 🪙`,
    healing && `heal ${healing}`,
    effect.hurt && `−${effect.hurt} ❤️`,
    effect.maxHp && `+${effect.maxHp} max ❤️`,
    effect.aim && `+${effect.aim}% to hit`,
    effect.might && `+${effect.might} damage`,
    effect.armour && `+${effect.armour} armour`,
    effect.minutes && `${effect.minutes} min back`,
    effect.survey && 'the whole map',
  ]);
}
