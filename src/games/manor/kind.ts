import type { Game, Kind, Setup } from '../../engine/game.js';
import { houseFor, manor, MANOR_INFO, startIn } from './index.js';
import { tellFallen } from './rules/guest-book.js';
import { summarise } from './rules/log.js';
import { describeOmen } from './rules/opening.js';
import { compare } from './rules/decisions.js';
import type { ManorState } from './state.js';
import { readHouse, type Save, upgrade, upgradeInput, upgradeLastScene } from './upgrade.js';
import { journal } from './view/journal.js';

export const manorKind: Kind = {
  load,
  // Undo would remove the risk from every gamble.
  hasUndo: false,
  builtIn: {
    info: MANOR_INFO,
    textFor: (seed, setup) => JSON.stringify(houseFor(seed, setup)),
    setupOf,
    tease,
    journal,
  },
  fixLevel,
  nameScene: (_, { heading }) => heading,
  replaceText(saved, replace) {
    const state = saved as ManorState;
    return { ...state, name: replace(state.name), news: state.news.map(replace) };
  },
  summarise: (last) => summarise(upgradeLastScene(last)),
  compare,
  tellFallen,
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
  };
}

function setupOf(text: string): Setup {
  const { rules } = readHouse(text);
  return { found: [`night:${rules.nights.length}`], level: rules.night };
}

function fixLevel(text: string, night: number): string {
  const house = readHouse(text);
  return JSON.stringify({ ...house, rules: { ...house.rules, night, isNightFixed: true } });
}

function tease(text: string): string {
  return text && describeOmen({ house: readHouse(text) });
}
