// One player's first games, each in the house that their finds so far have earned.
import { houseFor, startIn } from '../../../src/games/manor/index.js';
import { highestWon } from '../../../src/games/manor/content/nights.js';
import { lockedFor, seedFor } from '../../../src/games/manor/unlocks/index.js';
import { hashSeed } from '../../../src/engine/dice.js';
import { carefulPlayer } from '../policies/careful.js';
import { turnsOf } from '../policies/play.js';
import { sentencesOf } from './cards.js';

/** The careful player takes each guest in turn and the highest night, and never types, so it finds no secret. */
export function careerOf(player: string, runs: number) {
  const found = new Set<string>();
  const read = new Set<string>();
  return Array.from({ length: runs }, (_, run) => {
    const seed = seedFor(hashSeed(`${player} ${run}`).toString(16).padStart(8, '0'), [...found]);
    const house = houseFor(seed, { found: [...found], level: highestWon([...found]) + 1 });
    const turns = [...turnsOf(startIn(house, seed), carefulPlayer(seed, run % house.rules.guests.length))];
    const sentences = new Set(turns.flatMap(({ scene }) => sentencesOf(scene)));
    const fresh = [...sentences].filter((sentence) => !read.has(sentence)).length;
    for (const sentence of sentences) read.add(sentence);
    for (const id of turns.at(-1)!.scene.ending?.found ?? []) found.add(id);
    return { fresh, sentences: sentences.size, locked: lockedFor([...found]).size };
  });
}
