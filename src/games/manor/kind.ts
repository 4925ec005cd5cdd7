import type { Kind, Setup } from '../../engine/game.js';
import { tellFallen } from './rules/guest-book.js';
import { houseFor, manor, MANOR_INFO, manorIn, type House, type ManorState } from './index.js';
import { journal } from './view/journal.js';
import { summarise } from './rules/log.js';
import { tellOmen } from './rules/opening.js';
import { compare } from './rules/turning-points.js';

export const manorKind: Kind = {
  // With no text, the saves hold their own house.
  load: (text: string) => (text ? manorIn(JSON.parse(text) as House) : manor),
  // A house is small, and has one player.
  keptLoaded: 256,
  // It is a game of risks.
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
  summarise,
  compare,
  tellFallen,
};

function setupOf(text: string): Setup {
  const { rules } = JSON.parse(text) as House;
  return { found: [`night:${rules?.nights.length ?? 0}`], level: rules?.night };
}

function fixLevel(text: string, night: number): string {
  const house = JSON.parse(text) as House;
  return JSON.stringify({ ...house, rules: house.rules && { ...house.rules, night, isNightFixed: true } });
}

function tease(text: string): string {
  return text && tellOmen({ house: JSON.parse(text) as House });
}
