import type { Twists } from './twists.js';

/** What each night from the second adds to the one before. None changes what the player starts with. */
export const HARDSHIPS: { blurb: string; twists: Twists }[] = [
  { blurb: 'The master is tougher.', twists: { masterHealth: 45 } },
  { blurb: 'Prices are half as much again.', twists: { prices: 50 } },
  { blurb: 'New rooms take 2 minutes more.', twists: { roomMinutes: 2 } },
  { blurb: 'Foes are 15% likelier to hit.', twists: { foeAim: 15 } },
  { blurb: 'Healing does a third less.', twists: { healing: -33 } },
  { blurb: 'Gambles are 25% less likely.', twists: { luck: -25 } },
  { blurb: 'Every foe is tougher.', twists: { foeHealth: 30 } },
  { blurb: 'Choices take a minute more.', twists: { deedMinutes: 1 } },
  { blurb: 'Foes hit 4 harder.', twists: { foeDamage: 4 } },
];

export const NIGHTS = HARDSHIPS.length + 1;

export function highestWon(found: string[]): number {
  return Math.max(0, ...found.flatMap((id) => (id.startsWith('night:') ? Number(id.slice('night:'.length)) : [])));
}
