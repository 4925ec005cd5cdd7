// Foes, guests and whatever can be carried, as things to examine: a line of prose, then the figures.
import {
  describeItem,
  describeWeapon,
  type Enemy,
  type Item,
  present,
  type Weapon,
} from '../../../engine/combat/index.js';
import { enemyName, foeName, itemName, weaponName } from '../../../engine/combat/names.js';
import { foePanel } from '../../../engine/combat/view.js';
import type { Say } from '../../../locales/index.js';
import { BEATEN } from '../content/answers/house.js';
import {
  type Entry,
  FOE_LINES,
  GUEST_LINES,
  ITEM_LINES,
  KEEPSAKE_LINES,
  RELIC_LINES,
  WEAPON_LINES,
} from '../content/answers/things.js';
import { GUESTS } from '../content/guests.js';
import { type KeepsakeId, KEEPSAKES } from '../content/keepsakes.js';
import { RELICS } from '../content/relics.js';
import type { Effect, Fixture } from '../content/types.js';
import { lacksKeepsake, openDeeds, openTricks } from '../rules/deeds.js';
import { capitalise } from '../rules/narration.js';
import { type ManorState, memoryOf, offerHere, roomAt } from '../state.js';
import { fightHere, isOutside } from './here.js';

export function standingFoes(state: ManorState, say: Say): Fixture[] {
  const fight = fightHere(state);
  if (!fight) return [];
  return fight.foes.flatMap((foe, slot) => {
    if (foe.hp <= 0) return [];
    // A panel lists all of a foe's traits only in the first round.
    const { title, text } = foePanel({ ...fight, round: 1 }, foe, slot, say);
    const names = [...namesOf(foe.enemy, say), foeName(fight, slot, say), 'foe', 'enemy', 'monster'];
    return { names, text: `${FOE_LINES[foe.enemy.id][0]}\n> **${title}**\n> ${text.replaceAll('\n', '\n> ')}` };
  });
}

/** Those that have fallen or been got past. */
export function formerFoes(state: ManorState, say: Say): Fixture[] {
  const { foes } = memoryOf(state);
  const enemies =
    fightHere(state)?.foes.map(({ enemy }) => enemy) ??
    (roomAt(state).foes ?? []).flatMap((id) => state.house.enemies[id] ?? []);
  return enemies.map((enemy) => ({
    names: namesOf(enemy, say),
    text: foes === 'calmed' || foes === 'slipped' ? FOE_LINES[enemy.id][0] : BEATEN,
  }));
}

/** What the card offers, sells or asks for, and what the foes are seen to carry. */
export function thingsOnShow(state: ManorState, say: Say): Fixture[] {
  const { mode, house } = state;
  if (isOutside(state))
    return mode.is === 'guest' ? house.rules.guests.flatMap((one) => thingsIn(state, one, say)) : [];
  const deeds = mode.is === 'fight' ? openTricks(state) : openDeeds(state);
  const gains = deeds.filter((deed) => !lacksKeepsake(state, deed)).map(({ gain }) => gain);
  const loot = mode.is === 'fight' ? mode.fight.foes.flatMap((foe) => foe.loot ?? []) : [];
  return [
    ...[...(offerHere(state) ?? []), ...gains].flatMap((effect) => thingsIn(state, effect, say)),
    ...deeds.flatMap(({ needs, edge }) => present([needs, edge?.with])).map(keepsakeThing),
    ...loot.map((item) => itemThing(state, item, say)),
  ];
}

export function thingsHeld(state: ManorState, say: Say): Fixture[] {
  const { hero, keepsakes, relics = [], guest } = state;
  return [
    ...hero.weapons.map((weapon) => weaponThing(weapon, say)),
    ...hero.items.map((item) => itemThing(state, item, say)),
    ...keepsakes.map(keepsakeThing),
    ...relics.flatMap((relic) => thingsIn(state, { relic }, say)),
    ...(guest ? thingsIn(state, { guest }, say) : []),
  ];
}

function thingsIn(state: ManorState, effect: Effect, say: Say): Fixture[] {
  const { guest, relic, keepsake, item, kit = [] } = effect;
  const weapon = effect.weapon && state.house.weapons[effect.weapon];
  const items = present([item, ...kit]).flatMap((id) => state.house.items[id] ?? []);
  return [
    guest && thing([GUESTS[guest].name], GUEST_LINES[guest], GUESTS[guest].ability),
    relic && thing([RELICS[relic].name, 'relic'], RELIC_LINES[relic], RELICS[relic].blurb),
    keepsake && keepsakeThing(keepsake),
    weapon && weaponThing(weapon, say),
    ...items.map((one) => itemThing(state, one, say)),
  ].filter((one) => one !== undefined);
}

function weaponThing(weapon: Weapon, say: Say): Fixture {
  return thing([weaponName(weapon, say), weapon.name, 'weapon'], WEAPON_LINES[weapon.id], describeWeapon(weapon, say));
}

function itemThing(state: ManorState, item: Item, say: Say): Fixture {
  return thing([itemName(item, say), item.name], ITEM_LINES[item.id], describeItem(item, state, say));
}

function keepsakeThing(id: KeepsakeId): Fixture {
  return thing([KEEPSAKES[id].name], KEEPSAKE_LINES[id], KEEPSAKES[id].blurb);
}

function thing(names: [string, ...string[]], [text, ...otherNames]: Entry, does: string): Fixture {
  return { names: [...names, ...otherNames], text: `${text}\n> **${capitalise(names[0])}**: ${does}` };
}

function namesOf(enemy: Enemy, say: Say): string[] {
  const [, ...otherNames] = FOE_LINES[enemy.id];
  return [enemy.name, enemyName(enemy, say), ...otherNames];
}
