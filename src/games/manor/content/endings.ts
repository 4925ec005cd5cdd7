import type { Ending } from '../../../engine/game.js';

/** A win gets the player their name back, or something better. Results hold these ids: never rename one. */
export const ENDINGS = {
  'checked-out': { name: 'Checked Out', outcome: 'win', hint: 'Beat the master, and pick up the pen.' },
  bonfire: { name: 'A Warm Send-Off', outcome: 'win', hint: 'Beat the master with health to burn.' },
  heir: { name: 'Under New Management', outcome: 'win', hint: 'Beat the master with a full purse.' },
  reunion: { name: 'Her Ladyship Is Waiting', outcome: 'win', hint: 'Show his lordship who is waiting.' },
  midnight: { name: 'Midnight at Last', outcome: 'win', hint: 'The study clock is missing something.' },
  evicted: { name: 'Death and Taxes', outcome: 'win', hint: 'Even the dead owe rates.' },
  wager: { name: 'The House Loses', outcome: 'win', hint: 'Cards go better with a fifth ace.' },
  footman: { name: 'A Position for Life', outcome: 'neither', hint: 'Lose at cards.' },
  sofa: { name: 'Room for One More', outcome: 'neither', hint: 'The mage has room beside him.' },
  nameless: { name: 'Nobody Gets Out', outcome: 'neither', hint: 'There is fresh air behind the coal.' },
  portrait: { name: 'A Speaking Likeness', outcome: 'neither', hint: 'A painter would like all of you.' },
  waltz: { name: 'The Last Waltz', outcome: 'neither', hint: 'Nobody has ever needed a third dance.' },
  death: { name: 'A Permanent Guest', outcome: 'death', hint: 'This one will find you.' },
} satisfies Record<string, Omit<Ending, 'id'>>;

export type EndingId = keyof typeof ENDINGS;
