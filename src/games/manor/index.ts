import { chanceFrom } from '../../engine/chance.js';
import type { Chart } from '../../engine/chart.js';
import { newHero } from '../../engine/combat/index.js';
import { hashSeed } from '../../engine/dice.js';
import type { Game, GameInfo, Setup } from '../../engine/game.js';
import { answer } from './answers/index.js';
import { buildHouse } from './build/house.js';
import { ENDINGS } from './content/endings.js';
import { grant } from './rules/effects.js';
import { describeOmen } from './rules/opening.js';
import { step } from './rules/step.js';
import { SAVE_VERSION, SEASON, type House, type ManorState } from './state.js';
import { lockedIn } from './unlocks/index.js';
import { withUnreadWordings } from './unlocks/wordings.js';
import { readHouse, upgrade, type Save } from './upgrade.js';
import { chartOf } from './view/map.js';
import { view } from './view/view.js';

export { ENDINGS, type EndingId } from './content/endings.js';
export { GUESTS } from './content/guests.js';
export { RELICS } from './content/relics.js';
export type { GuestId } from './content/types.js';
export { manorRecord, type Decisions, type Fate } from './record.js';
export { compare } from './rules/decisions.js';
export { tellFallen } from './rules/guest-book.js';
export { summarise } from './rules/log.js';
export type { House, ManorState } from './state.js';
export { tellUnlocks } from './unlocks/index.js';
export { journalOf } from './view/journal.js';

export const MANOR_ID = 'manor';

const STARTING_COINS = 3;

export const MANOR_INFO: GameInfo = {
  title: 'The Manor',
  description: 'Your name is in the guest book. Get it back by midnight, from a house that is never the same twice.',
  endings: Object.entries(ENDINGS).map(([id, { name, hint }]) => ({ id, name, hint })),
  season: SEASON,
};

export const manor: Game<ManorState> = { start: (seed) => startIn(houseFor(seed), seed), step, view, answer };

export function houseFor(seed: string, setup: Setup = {}): House {
  const house = buildHouse(chanceFrom(hashSeed(`house ${seed}`)), setup, lockedIn(seed));
  return withUnreadWordings(house, setup.found ?? []);
}

export function startIn(house: House, seed: string): ManorState {
  const { rules } = house;
  const state: ManorState = {
    version: SAVE_VERSION,
    house,
    dice: hashSeed(`play ${seed}`),
    name: '',
    mode: { is: 'naming' },
    hero: newHero(),
    coins: STARTING_COINS,
    keys: 0,
    keepsakes: [],
    at: 0,
    route: [],
    memories: house.rooms.map(() => ({})),
    tally: {},
    news: [],
    log: [],
    ...(rules.guests.length === 1 && { decisions: {} }),
    left: rules.minutes,
    night: rules.night,
    twists: rules.twists,
  };
  grant(state, rules.omen);
  return state;
}

/** The map of a running game, from its edition and its save. */
export function chartOfSave(edition: string, save: Save): Chart {
  return chartOf(upgrade(save, edition ? readHouse(edition) : undefined));
}

/** The same edition with no choice of night. */
export function fixNight(edition: string, night: number): string {
  const house = readHouse(edition);
  return JSON.stringify({ ...house, rules: { ...house.rules, night, isNightFixed: true } });
}

/** All that may be told of an edition to those who have yet to play it, in markdown. */
export function teaseHouse(edition: string): string {
  return edition && describeOmen({ house: readHouse(edition) });
}
