// The rules that the nights add. Each does nothing without its twist.
import { inHand } from '../../../engine/combat/hero.js';
import { must } from '../../../engine/must.js';
import { describeHardship } from '../content/nights.js';
import { RELICS } from '../content/relics.js';
import { added, type Twists } from '../content/twists.js';
import { type Draft, isGuarded, type ManorState, memoryOf, remember, roomAt, twist } from '../state.js';
import { ELEVEN, isLate } from './clock.js';
import { die } from './effects.js';
import { pairMadeBy } from './pairs.js';
import { reachableRooms } from './walking.js';

/** The rules of this night and those before it, oldest first. */
export function hardshipsOf({ house, night }: ManorState): string[] {
  return house.rules.nights.slice(0, night - 1).map(describeHardship);
}

/** The health that the master has from the foes left unbeaten. */
export function musteredHealth(state: ManorState): number {
  const { rooms, study } = state.house;
  const isUnbeaten = (index: number): boolean => index !== study && memoryOf(state, index).foes !== 'beaten';
  return (
    twist(state, 'muster') && twist(state, 'muster') * rooms.filter(({ foes }, at) => foes && isUnbeaten(at)).length
  );
}

/** What it takes to cross the rooms between here and there. */
export function walkingMinutes(state: ManorState, index: number): number {
  const each = twist(state, 'walkMinutes');
  return each && each * Math.max(0, (reachableRooms(state).get(index)?.length ?? 0) - 1);
}

/** What entering this room would cost, if it is the second peaceful new room running. It never kills. */
export function boredomIn(state: ManorState, index: number): number {
  if (!twist(state, 'boredom') || memoryOf(state, index).seen) return 0;
  const latest = [...new Set(state.route)].at(-1);
  if (!latest || roomAt(state, latest).foes || roomAt(state, index).foes) return 0;
  return Math.min(twist(state, 'boredom'), state.hero.hp - 1);
}

export function takeRemedies(draft: Draft): void {
  const items = draft.hero.items.filter(({ heal }) => !heal);
  if (!twist(draft, 'frisk') || items.length === draft.hero.items.length) return;
  draft.hero = { ...draft.hero, items };
  draft.news.push('> 🌙 A gloved hand relieves you of your remedies.');
}

export function breakWeapon(draft: Draft): void {
  const { hero } = draft;
  if (!twist(draft, 'brittle') || hero.weapons.length < 2) return;
  draft.hero = { ...hero, weapons: hero.weapons.slice(1).sort((a, b) => b.tier - a.tier) };
  draft.news.push(`> 🌙 Your **${inHand(hero).name}** breaks. That leaves the ${inHand(draft.hero).name}.`);
}

/** Gives up the oldest relic, and any pair that it made, if the player holds too many. */
export function dropSpareRelic(draft: Draft): void {
  const [oldest, ...relics] = draft.relics ?? [];
  if (!oldest || !twist(draft, 'relicLimit') || relics.length < twist(draft, 'relicLimit')) return;
  const prizes = draft.house.rooms.flatMap(({ offer = [] }) => offer);
  const { twists } = prizes.find(({ relic }) => relic === oldest) ?? RELICS[oldest];
  draft.relics = relics;
  draft.twists = without(draft.twists, added(must(twists, 'twists of a relic'), pairMadeBy(draft, oldest)?.twists));
  draft.news.push(`> 🌙 The ${RELICS[oldest].emoji} **${RELICS[oldest].name}** slips away.`);
}

function without(twists: Twists, less: Twists): Twists {
  const rest = { ...twists };
  for (const name of Object.keys(less) as (keyof Twists)[]) {
    rest[name] = (rest[name] ?? 0) - (less[name] ?? 0);
    // To some rules, such as a ceiling on damage, 0 is not the same as none.
    if (rest[name] === 0) delete rest[name];
  }
  return rest;
}

/** The rules that wait for an hour to strike. */
export function keepHours(before: ManorState, draft: Draft): void {
  if (twist(draft, 'curfew') && before.left > ELEVEN && draft.left <= ELEVEN) hideRelics(draft);
  if (!twist(draft, 'deadline') || !isLate(draft) || !isGuarded(draft, draft.house.study)) return;
  draft.hero = { ...draft.hero, hp: 0 };
  draft.killer = 'the last stroke of midnight';
  die(draft);
}

/** The room that the player has reached keeps its own. */
function hideRelics(draft: Draft): void {
  for (const [index, { offer }] of draft.house.rooms.entries())
    if (offer?.[0]?.relic && index !== draft.at) remember(draft, { picked: true }, index);
  draft.news.push('> 🌙 All over the house, the relics are put away.');
}
