import type { Kind, Scene } from '../game.js';
import { ENDINGS, type EndingId } from './endings.js';
import { houseFor, manor, MANOR_INFO, manorIn, type House } from './index.js';
import { journal } from './journal.js';
import { tellOmen } from './opening.js';

const OUTCOMES = { win: '🏆', death: '💀', neither: '🕯️' };

export const manorKind: Kind = {
  // With no text, the saves hold their own house.
  load: (text) => (text ? manorIn(JSON.parse(text) as House) : manor),
  // A house is small, and has one player.
  keptLoaded: 256,
  // It is a game of risks.
  hasUndo: false,
  builtIn: { info: MANOR_INFO, textFor: (seed, setup) => JSON.stringify(houseFor(seed, setup)), tease, journal },
  fixLevel,
  nameScene: (_, { heading }) => heading,
  summarise,
};

function summarise({ chart, ending }: Scene): string {
  const entered = new Set(chart?.route).size;
  const missed = (chart?.rooms.length ?? 0) - entered;
  // By its id, because the oldest saved scenes name no outcome.
  return '🟪'.repeat(entered) + '⬛'.repeat(missed) + OUTCOMES[ENDINGS[ending?.id as EndingId].outcome];
}

function fixLevel(text: string, night: number): string {
  const house = JSON.parse(text) as House;
  return JSON.stringify({ ...house, rules: house.rules && { ...house.rules, night, isNightFixed: true } });
}

function tease(text: string): string {
  return text && tellOmen({ house: JSON.parse(text) as House });
}
