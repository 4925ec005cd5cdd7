// Before the dark room: a name, then a guest and a night.
import { newHero, present } from '../../../engine/combat/index.js';
import type { Move, Scene } from '../../../engine/game.js';
import { enter } from './arriving.js';
import { grant } from './effects.js';
import { GUESTS } from '../content/guests.js';
import { HARDSHIPS } from '../content/nights.js';
import { OMENS } from '../content/omens.js';
import { type Draft, type Effect, type ManorState, must, type Rules } from '../state.js';

export const DOORSTEP: Scene = {
  heading: 'Ashgrave Manor',
  text:
    'The storm has taken the road, the bridge and your umbrella. One house shows a light. Its door opens just before you knock.\n\n' +
    '"Good evening," says the darkness inside. "Whom shall I say?"',
  moves: [],
  question: { kind: 'name', prompt: 'What is your name?', maxLength: 32 },
};

export function giveName(draft: Draft, name: string): void {
  const [only, ...others] = draft.house.rules?.guests ?? [];
  draft.name = name;
  if (others.length > 0) draft.mode = { is: 'guest' };
  else if (!only) enter(draft, 0);
  else {
    arriveAs(draft, only);
    draft.news.push(`> ${tellGuest(draft, only)}\n> ${tellOmen(draft)}`);
  }
}

export function arriveAs(draft: Draft, guest: Effect): void {
  grant(draft, guest);
  for (const twists of rulesOf(draft).nights.slice(0, (draft.night ?? 1) - 1)) grant(draft, { twists });
  enter(draft, 0);
}

export function viewGuests(state: ManorState): Scene {
  const { guests, nights, isNightFixed } = rulesOf(state);
  const { night = 1 } = state;
  const hardship = (of: number): string => HARDSHIPS[of - 2]?.blurb ?? 'No hardship.';
  const guestMoves = guests.map(({ guest = 'duellist' }, at): Move => {
    const { emoji, name } = GUESTS[guest];
    return { id: `guest:${at}`, label: `${emoji} ${name}`, row: 0 };
  });
  const nightMoves = Array.from({ length: nights.length + 1 }, (_, at) => at + 1)
    .filter((other) => other !== night && !isNightFixed)
    .map((other) => ({
      id: `night:${other}`,
      label: `Night ${other}`,
      detail: hardship(other),
      menu: 'Another night…',
    }));
  return {
    heading: 'The Porch',
    text: present([
      tellOmen(state),
      night > 1 && `🌙 **Night ${night}**: ${hardship(night)}${night > 2 ? ' Earlier hardships stay.' : ''}`,
    ]).join('\n'),
    panels: [{ title: '"And your profession?"', text: guests.map((guest) => tellGuest(state, guest)).join('\n') }],
    moves: [...guestMoves, ...nightMoves],
  };
}

export function tellOmen({ house }: Pick<ManorState, 'house'>): string {
  const omen = house.rules && OMENS[house.rules.omen.id];
  return omen ? `${omen.emoji} **Omen: ${omen.name}.** ${omen.blurb}` : '';
}

function tellGuest({ house }: ManorState, { guest = 'duellist', weapon, kit = [], maxHp }: Effect): string {
  const { emoji, name, ability } = GUESTS[guest];
  const things = present([
    weapon && house.weapons[weapon]?.name,
    ...kit.map((id) => house.items[id]?.name),
    maxHp && `${newHero().maxHp + maxHp} ❤️`,
  ]);
  return `${emoji} **${name}**: ${ability} *${things.join(', ')}*`;
}

function rulesOf({ house }: ManorState): Rules {
  return must(house.rules, 'rules');
}
