// Before the dark room: a name, then a guest and a night.
import { newHero, present } from '../../../engine/combat/index.js';
import { GUESTS } from '../content/guests.js';
import { ALL_OMENS } from '../content/omens.js';
import type { Effect } from '../content/types.js';
import type { Draft, ManorState } from '../state.js';
import { enter } from './entering.js';
import { grant } from './effects.js';

export function giveName(draft: Draft, name: string): void {
  const { guests } = draft.house.rules;
  draft.name = name;
  if (guests.length > 1) draft.mode = { is: 'guest' };
  else {
    arriveAs(draft, guests[0] ?? {});
    draft.news.push(`> ${[...guests.map((guest) => describeGuest(draft, guest)), describeOmen(draft)].join('\n> ')}`);
  }
}

export function arriveAs(draft: Draft, guest: Effect): void {
  grant(draft, guest);
  for (const twists of draft.house.rules.nights.slice(0, draft.night - 1)) grant(draft, { twists });
  enter(draft, 0);
}

export function describeOmen({ house }: Pick<ManorState, 'house'>): string {
  const omen = ALL_OMENS[house.rules.omen.id];
  return `${omen.emoji} **Omen: ${omen.name}.** ${omen.blurb}`;
}

export function describeGuest({ house }: ManorState, { guest = 'duellist', weapon, kit = [], maxHp }: Effect): string {
  const { emoji, name, ability } = GUESTS[guest];
  const things = present([
    weapon && house.weapons[weapon]?.name,
    ...kit.map((id) => house.items[id]?.name),
    maxHp && `${newHero().maxHp + maxHp} ❤️`,
  ]);
  return `${emoji} **${name}**: ${ability} *${things.join(', ')}*`;
}
