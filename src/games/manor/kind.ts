import type { Game, Kind } from '../../engine/game.js';
import { answer } from './answers/index.js';
import { houseFor, manor, MANOR_INFO, startIn } from './index.js';
import type { ManorState } from './state.js';
import { seedFor } from './unlocks/index.js';
import { readHouse, upgrade, upgradeInput, type Save } from './upgrade.js';

export const manorKind: Kind = {
  load,
  // Undo would remove the risk from every gamble.
  hasUndo: false,
  builtIn: {
    info: MANOR_INFO,
    seedFor,
    textFor: (seed, setup) => JSON.stringify(houseFor(seed, setup)),
  },
  nameScene: (_, { heading }) => heading,
  replaceText(saved, replace) {
    const state = saved as ManorState;
    return { ...state, name: replace(state.name), news: state.news.map(replace) };
  },
};

/** Saves leave out the house, which is the edition's text. An edition with no text has the house in each save. */
function load(text: string): Game<Save> {
  const house = text ? readHouse(text) : undefined;
  const toSave = ({ house: own, ...save }: ManorState): Save => (house ? save : { house: own, ...save });
  return {
    start: (seed) => toSave(startIn(house ?? houseFor(seed), seed)),
    step(save, posted, say) {
      const state = upgrade(save, house);
      const input = upgradeInput(state, posted);
      return toSave(input ? manor.step(state, input, say) : state);
    },
    view: (save, say) => manor.view(upgrade(save, house), say),
    answer: (save, query, say) => answer(upgrade(save, house), query, say),
  };
}
