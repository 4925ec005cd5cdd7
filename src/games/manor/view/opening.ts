import { present } from '../../../engine/combat/index.js';
import { inBoth } from '../../../engine/combat/names.js';
import type { Move, Scene } from '../../../engine/game.js';
import type { Say } from '../../../locales/index.js';
import { DOORSTEPS } from '../content/doorsteps.js';
import { GUESTS } from '../content/guests.js';
import { describeHardship } from '../content/nights.js';
import { pickForHouse } from '../rules/narration.js';
import { describeGuest, describeOmen } from '../rules/opening.js';
import type { ManorState } from '../state.js';

export function viewDoorstep(state: ManorState): Scene {
  return {
    heading: 'Ashgrave Manor',
    text: `${pickForHouse(state, DOORSTEPS)}\n\n"Good evening," says the darkness inside. "Whom shall I say?"`,
    moves: [],
    question: { kind: 'name', prompt: 'What is your name?', maxLength: 32 },
  };
}

export function viewGuests(state: ManorState, say: Say): Scene {
  const { guests, nights, isNightFixed } = state.house.rules;
  const { night } = state;
  const hardship = (of: number): string => describeHardship(nights[of - 2] ?? {}) || 'No hardship.';
  const guestMoves = guests.map(({ guest = 'duellist' }, at): Move => {
    const { emoji, name, nicknames } = GUESTS[guest];
    return {
      id: `guest:${at}`,
      label: `${emoji} ${name}`,
      words: {
        names: [...inBoth(say, (each) => each(`raid-guest-${guest}`)), ...nicknames],
        verbs: ['take', 'play', 'go'],
      },
      row: Math.floor(at / 2),
    };
  });
  const nightMoves = Array.from({ length: nights.length + 1 }, (_, at) => at + 1)
    .filter((other) => other !== night && !isNightFixed)
    .map((other) => ({
      id: `night:${other}`,
      label: `Night ${other}`,
      detail: hardship(other),
      words: { phrases: [`night ${other}`] },
      menu: 'Another night…',
    }));
  return {
    heading: 'The Porch',
    text: present([
      describeOmen(state),
      night > 1 && `🌙 **Night ${night}**: ${hardship(night)}${night > 2 ? ' Earlier nights’ rules stay.' : ''}`,
    ]).join('\n'),
    panels: [{ title: '"And your profession?"', text: guests.map((guest) => describeGuest(state, guest)).join('\n') }],
    moves: [...guestMoves, ...nightMoves],
  };
}
