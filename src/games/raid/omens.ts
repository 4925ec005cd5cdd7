// The omen of the week, which bends every raid that sets off in it.
export interface Omen {
  emoji: string;
  /** Each is added to every hero's own. */
  heroes?: Partial<Record<'aim' | 'might' | 'maxHp' | 'mends' | 'setsUp' | 'poise', number>>;
  /** Added to every foe's armour, to its blows, and to its blows each round. */
  foes?: Partial<Record<'armour' | 'damage' | 'grows', number>>;
  /** Added to the team's. */
  bandages?: number;
}

const TABLE = {
  blackout: { emoji: '🕯️', heroes: { aim: -30, poise: 1 } },
  vintage: { emoji: '🍾', heroes: { might: 1 }, foes: { damage: 3 } },
  frost: { emoji: '❄️', heroes: { setsUp: 1 }, foes: { armour: 1 } },
  flood: { emoji: '🌊', foes: { damage: -2, grows: 1 } },
  moths: { emoji: '🦋', heroes: { mends: 9 }, bandages: -1 },
  wake: { emoji: '⚰️', heroes: { maxHp: -6, poise: 2 } },
} satisfies Record<string, Omen>;

export type OmenId = keyof typeof TABLE;
export const OMENS: Record<OmenId, Omen> = TABLE;
export const OMEN_IDS = Object.keys(OMENS) as OmenId[];

const WEEK_MS = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(1969, 11, 29);

/** It changes on Mondays at 00:00 UTC. */
export function omenAt(time: number): OmenId {
  return OMEN_IDS[Math.floor((time - FIRST_MONDAY) / WEEK_MS) % OMEN_IDS.length] ?? 'blackout';
}
