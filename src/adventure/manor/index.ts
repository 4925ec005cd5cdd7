import { newHero } from '../combat/index.js';
import { hashSeed } from '../dice.js';
import type { Game, GameInfo } from '../game.js';
import { chanceFrom } from './chance.js';
import { ENDINGS } from './endings.js';
import { buildHouse } from './house.js';
import { type ManorState, SAVE_VERSION } from './state.js';
import { step } from './step.js';
import { view } from './view.js';

export type { ManorState } from './state.js';

const STARTING_COINS = 3;

export const MANOR_INFO: GameInfo = {
  title: 'The Manor',
  description: 'Lord Ashgrave has your name in his guest book. Get it back, from a house that is never the same twice.',
  endings: Object.entries(ENDINGS).map(([id, { name }]) => ({ id, name })),
};

export const manor: Game<ManorState> = {
  start,
  step: (state, input) => step(readable(state), input),
  view: (state) => view(readable(state)),
};

function start(seed: string): ManorState {
  const house = buildHouse(chanceFrom(hashSeed(`house ${seed}`)));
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
