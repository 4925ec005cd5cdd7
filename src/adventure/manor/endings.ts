import type { Ending } from '../game.js';

/** A win gets the player their name back, or something better. Results hold these ids: never rename one. */
export const ENDINGS = {
  'checked-out': { name: 'Checked Out', outcome: 'win' },
  bonfire: { name: 'A Warm Send-Off', outcome: 'win' },
  heir: { name: 'Under New Management', outcome: 'win' },
  reunion: { name: 'Her Ladyship Is Waiting', outcome: 'win' },
  midnight: { name: 'Midnight at Last', outcome: 'win' },
  evicted: { name: 'Death and Taxes', outcome: 'win' },
  wager: { name: 'The House Loses', outcome: 'win' },
  footman: { name: 'A Position for Life', outcome: 'neither' },
  sofa: { name: 'Room for One More', outcome: 'neither' },
  nameless: { name: 'Nobody Gets Out', outcome: 'neither' },
  portrait: { name: 'A Speaking Likeness', outcome: 'neither' },
  waltz: { name: 'The Last Waltz', outcome: 'neither' },
  death: { name: 'A Permanent Guest', outcome: 'death' },
} satisfies Record<string, Omit<Ending, 'id'>>;

export type EndingId = keyof typeof ENDINGS;
