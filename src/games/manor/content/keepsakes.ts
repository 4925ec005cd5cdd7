export interface Keepsake {
  name: string;
  /** Hints at its use. */
  blurb: string;
}

/** Saved games hold these ids: never rename or remove one. */
export const KEEPSAKES = {
  bone: { name: 'marrow bone', blurb: 'Best not to ask whose. Something hungry would not.' },
  reference: { name: 'glowing reference', blurb: 'Signed by a duchess. Servants go weak at the sight.' },
  lullaby: { name: 'music box', blurb: 'Nothing has ever heard the second verse.' },
  oil: { name: 'oil can', blurb: 'For whatever squeaks, grinds or bears a grudge.' },
  tiara: { name: 'paste tiara', blurb: 'Worthless, but the vain and the greedy never check.' },
  shears: { name: 'pair of shears', blurb: 'Anything with tendrils or threads leans away.' },
  locket: { name: 'mourning locket', blurb: 'Lady Ashgrave, looking as if kept waiting. Show him.' },
  hand: { name: 'minute hand', blurb: 'From the study clock, which has let no day end since 1824.' },
  bill: { name: 'final demand', blurb: 'Two centuries of rates, addressed to The Occupier.' },
  aces: { name: 'fifth ace', blurb: 'No Ashgrave ever could refuse a game of cards.' },
  secret: { name: 'christening mug', blurb: 'Engraved "Tibbles". Any trick in the study goes better with it.' },
} satisfies Record<string, Keepsake>;

export type KeepsakeId = keyof typeof KEEPSAKES;
