import { chanceFrom } from '../../engine/chance.js';
import { newHero } from '../../engine/combat/index.js';
import { hashSeed } from '../../engine/dice.js';
import type { Game, GameInfo, Setup } from '../../engine/game.js';
import { buildHouse } from './build/house.js';
import { ENDINGS } from './content/endings.js';
import { grant } from './rules/effects.js';
import { step } from './rules/step.js';
import { type House, type ManorState, SAVE_VERSION, SEASON } from './state.js';
import { view } from './view/view.js';

export { GUESTS } from './content/guests.js';
export type { GuestId } from './content/types.js';
export type { House, ManorState } from './state.js';

const STARTING_COINS = 3;

export const MANOR_INFO: GameInfo = {
  title: 'The Manor',
  description: 'Your name is in the guest book. Get it back by midnight, from a house that is never the same twice.',
  endings: Object.entries(ENDINGS).map(([id, { name, hint }]) => ({ id, name, hint })),
  season: SEASON,
};

export const manor: Game<ManorState> = { start: (seed) => startIn(houseFor(seed), seed), step, view };

export function houseFor(seed: string, setup: Setup = {}): House {
  return buildHouse(chanceFrom(hashSeed(`house ${seed}`)), setup);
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
