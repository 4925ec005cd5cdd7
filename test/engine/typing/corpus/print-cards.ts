// Prints cards to gather replies for: tsx print-cards.ts <seed> <count> [language]
import { chanceFrom } from '../../../../src/engine/chance.js';
import { hashSeed } from '../../../../src/engine/dice.js';
import { cardsOf, printCard } from './cards.js';

const [seed, count, language = 'en'] = process.argv.slice(2);
const MIX = 'manor manor raid manor kitchen manor mountain-road manor relic-hunt manor time-machine manor'.split(' ');
const chance = chanceFrom(hashSeed(seed));
const printed = new Set<string>();

for (let at = 0; printed.size < Number(count); at++) {
  const cards = [];
  for await (const card of cardsOf(MIX[at % MIX.length], `${seed}${at}`, language)) if (cards.push(card) === 30) break;
  const { id, scene } = chance.pick(cards);
  const key = JSON.stringify([scene.moves.map(({ label }) => label), scene.question]);
  if (!printed.has(key)) console.log(`${printCard(id, scene, language)}\n`);
  printed.add(key);
}
