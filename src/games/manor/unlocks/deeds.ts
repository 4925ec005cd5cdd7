/** A deed, and what it adds to the player's houses. Ids are those of a player's finds. */
export interface Unlock {
  /** The find that earns it. */
  deed: string;
  /** The deed, as it is named beforehand. */
  task: string;
  /** The kind of room that it is done in, if it has one. */
  room?: string;
  gives: string[];
}

/** Easiest first. A seed names what is locked by its position here, so only ever append. */
// oxfmt-ignore
export const UNLOCKS: Unlock[] = [
  { deed: 'secret:dark', task: 'Type “look” to find the Dark Room’s secret', gives: ['room:cheese', 'room:bathroom'] },
  { deed: 'ending:checked-out', task: 'Beat a master, and strike out your name', gives: ['guest:antiquary', 'room:servants'] },
  { deed: 'won:doctor', task: 'Win as the Doctor', gives: ['relic:leeches', 'relic:bat', 'room:laboratory'] },
  { deed: 'won:burglar', task: 'Win as the Burglar', gives: ['relic:purse', 'relic:tape', 'room:office'] },
  { deed: 'won:duellist', task: 'Win as the Duellist', gives: ['relic:grudge', 'relic:candle', 'room:theatre'] },
  { deed: 'secret:nursery', room: 'nursery', task: 'Find the Nursery’s secret', gives: ['room:schoolroom', 'room:sewing'] },
  { deed: 'ending:bonfire', task: 'Beat a master, and burn the book', gives: ['room:colonels-study', 'room:lamps'] },
  { deed: 'won:chemist', task: 'Win as the Chemist', gives: ['guest:gamekeeper', 'room:breakfast'] },
  { deed: 'ending:waltz', room: 'ballroom', task: 'Dance in the Ballroom, once too often', gives: ['room:music'] },
  { deed: 'secret:chapel', room: 'chapel', task: 'Find the Chapel’s secret', gives: ['room:bishops-study'] },
  { deed: 'won:antiquary', task: 'Win as the Antiquary', gives: ['relic:timer', 'relic:mask', 'room:egyptian'] },
  { deed: 'ending:heir', task: 'Beat a master, and buy the house', gives: ['relic:account', 'relic:foot'] },
  { deed: 'ending:reunion', task: 'Show a master the locket', gives: ['room:bridal', 'room:seance'] },
  { deed: 'night:4', task: 'Win on the fourth night', gives: ['room:aunts-study'] },
];
