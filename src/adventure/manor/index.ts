import { newHero } from '../combat/index.js';
import { hashSeed } from '../dice.js';
import type { Game, GameInfo } from '../game.js';
import { chanceFrom } from './chance.js';
import { ENDINGS } from './endings.js';
import { buildHouse } from './house.js';
import { type House, type ManorState, SAVE_VERSION } from './state.js';
import { step } from './step.js';
import { view } from './view.js';

export type { House, ManorState } from './state.js';

type Progress = Omit<ManorState, 'house'>;

const STARTING_COINS = 3;

export const MANOR_INFO: GameInfo = {
  title: 'The Manor',
  description: 'Lord Ashgrave has your name in his guest book. Get it back, from a house that is never the same twice.',
  endings: Object.entries(ENDINGS).map(([id, { name }]) => ({ id, name })),
};

export const manor: Game<ManorState> = {
  start: (seed) => start(seed, houseFor(seed)),
  step: (state, input) => step(readable(state), input),
  view: (state) => view(readable(state)),
};

export function houseFor(seed: string): House {
  return buildHouse(chanceFrom(hashSeed(`house ${seed}`)));
}

/** The Manor in one house, which its states leave out: the house never changes, and is nine tenths of their size. */
export function manorIn(house: House): Game<Progress> {
  const progressOf = ({ house: _house, ...progress }: ManorState): Progress => progress;
  return {
    start: (seed) => progressOf(start(seed, house)),
    step: (progress, input) => progressOf(manor.step({ house, ...progress }, input)),
    view: (progress) => manor.view({ house, ...progress }),
  };
}

function start(seed: string, house: House): ManorState {
  return {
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
  };
}

function readable(state: ManorState): ManorState {
  if (state.version === SAVE_VERSION) return state;
  throw new Error(`This Manor save is version ${state.version}, and this build reads version ${SAVE_VERSION}.`);
}
