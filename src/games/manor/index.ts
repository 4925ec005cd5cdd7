import { newHero } from '../../engine/combat/index.js';
import { hashSeed } from '../../engine/dice.js';
import type { Game, GameInfo, Setup } from '../../engine/game.js';
import { chanceFrom } from '../../engine/chance.js';
import { grant } from './rules/effects.js';
import { ENDINGS } from './content/endings.js';
import { buildHouse } from './build/house.js';
import { type House, type ManorState, SAVE_VERSION } from './state.js';
import { step } from './rules/step.js';
import { SEASON, view } from './view/view.js';

export type { House, ManorState } from './state.js';

type Progress = Omit<ManorState, 'house'>;

const STARTING_COINS = 3;

export const MANOR_INFO: GameInfo = {
  title: 'The Manor',
  description: 'Your name is in the guest book. Get it back by midnight, from a house that is never the same twice.',
  endings: Object.entries(ENDINGS).map(([id, { name, hint }]) => ({ id, name, hint })),
  season: SEASON,
};

export const manor: Game<ManorState> = {
  start: (seed) => start(seed, houseFor(seed)),
  step: (state, input, say) => step(readable(state), input, say),
  view: (state, say) => view(readable(state), say),
};

export function houseFor(seed: string, setup: Setup = {}): House {
  return buildHouse(chanceFrom(hashSeed(`house ${seed}`)), setup);
}

/** The Manor in one house, which its states leave out: the house never changes, and is nine tenths of their size. */
export function manorIn(house: House): Game<Progress> {
  const progressOf = ({ house: _house, ...progress }: ManorState): Progress => progress;
  return {
    start: (seed) => progressOf(start(seed, house)),
    step: (progress, input, say) => progressOf(manor.step({ house, ...progress }, input, say)),
    view: (progress, say) => manor.view({ house, ...progress }, say),
  };
}

function start(seed: string, house: House): ManorState {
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
    ...(rules?.guests.length === 1 && { decisions: {} }),
    ...(rules && { left: rules.minutes, night: rules.night, twists: rules.twists }),
  };
  if (rules) grant(state, rules.omen);
  return state;
}

function readable(state: ManorState): ManorState {
  if (state.version === SAVE_VERSION) return state;
  throw new Error(`This Manor save is version ${state.version}, and this build reads version ${SAVE_VERSION}.`);
}
