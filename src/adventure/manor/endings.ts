export interface ManorEnding {
  name: string;
  /** The player got their name back, or something better. */
  won: boolean;
}

/** Results hold these ids: never rename one. */
export const ENDINGS = {
  'checked-out': { name: 'Checked Out', won: true },
  bonfire: { name: 'A Warm Send-Off', won: true },
  heir: { name: 'Under New Management', won: true },
  reunion: { name: 'Her Ladyship Is Waiting', won: true },
  midnight: { name: 'Midnight at Last', won: true },
  evicted: { name: 'Death and Taxes', won: true },
  wager: { name: 'The House Loses', won: true },
  footman: { name: 'A Position for Life', won: false },
  sofa: { name: 'Room for One More', won: false },
  nameless: { name: 'Nobody Gets Out', won: false },
  portrait: { name: 'A Speaking Likeness', won: false },
  waltz: { name: 'The Last Waltz', won: false },
  death: { name: 'A Permanent Guest', won: false },
} satisfies Record<string, ManorEnding>;

export type EndingId = keyof typeof ENDINGS;
