import type { Twists } from './twists.js';

interface Hardship {
  blurb: string;
  twists: Twists;
}

/** The rule that each night from the second adds to the one before. None changes what the player starts with. */
export const HARDSHIPS: Hardship[] = [
  { blurb: 'Each room of foes that you leave unbeaten gives the master 14 health.', twists: { muster: 14 } },
  { blurb: 'Walking back takes 2 minutes for each room that you cross.', twists: { walkMinutes: 2 } },
  { blurb: 'Your remedies are taken from you at the study door.', twists: { frisk: 1 } },
  { blurb: 'Two peaceful new rooms running cost you 4 health.', twists: { boredom: 4 } },
  { blurb: 'Keys jangle: outside the study, foes hit 2 harder for each.', twists: { jangle: 2 } },
  { blurb: 'At eleven, every relic still to be found vanishes.', twists: { curfew: 1 } },
  { blurb: 'The weapon that wins you a key breaks, unless it is your last.', twists: { brittle: 1 } },
  { blurb: 'You can hold two relics. A third pushes out the oldest.', twists: { relicLimit: 2 } },
  { blurb: 'If the master still stands at midnight, you die.', twists: { deadline: 1 } },
];

/** Houses of the second season hold these. */
const FORMER_HARDSHIPS: Hardship[] = [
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

/** What a house's night adds, in words. Each hardship has a twist of its own, by which it is known. */
export function describeHardship(night: Twists): string {
  const isIt = ({ twists }: Hardship): boolean => Object.keys(twists).every((name) => name in night);
  return [...HARDSHIPS, ...FORMER_HARDSHIPS].find(isIt)?.blurb ?? '';
}

export function highestWon(found: string[]): number {
  return Math.max(0, ...found.flatMap((id) => (id.startsWith('night:') ? Number(id.slice('night:'.length)) : [])));
}
