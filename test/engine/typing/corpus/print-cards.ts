// Prints cards to gather replies for, and keeps their saves: tsx print-cards.ts <seed> <count> [language]
import { chanceFrom } from '../../../../src/engine/chance.js';
import { hashSeed } from '../../../../src/engine/dice.js';
import { cardsOf, keepSaves, printCard } from './cards.js';

const [seed, count, language = 'en'] = process.argv.slice(2);
const MIX = 'manor manor raid manor kitchen manor mountain-road manor relic-hunt manor time-machine manor'.split(' ');
const chance = chanceFrom(hashSeed(seed));
const printed = new Map();

for (let at = 0; printed.size < Number(count); at++) {
  const cards = [];
  for await (const card of cardsOf(MIX[at % MIX.length], `${seed}${at}`, language)) if (cards.push(card) === 30) break;
  const card = chance.pick(cards);
  const key = JSON.stringify([card.scene.moves.map(({ label }) => label), card.scene.question]);
  if (printed.has(key)) continue;
  console.log(`${printCard(card.id, card.scene, language)}\n`);
  printed.set(key, card);
}
keepSaves([...printed.values()]);
