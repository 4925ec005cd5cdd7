import { sayIn } from '../../src/locales/index.js';
import { randomPlayer } from '../bench/policies/simple.js';
import { readAnswer } from '../../src/engine/typing/answer.js';
import { between, hashSeed } from '../../src/engine/dice.js';
import type { Input, Scene } from '../../src/engine/game.js';
import { askToGiveUp } from '../../src/engine/give-up.js';
import { readReply } from '../../src/engine/typing/reply.js';
import { editionFor } from '../../src/catalog/index.js';
import { loadEntries } from '../../src/catalog/load.js';
import { createSandbox } from '../../src/sandbox/index.js';

export const SEED = process.env.CHAOS_SEED ?? 'parlor';

const SHORTEST = 3;
const LONGEST = 60;
const TRIES = 200;

/** A whole game, played beforehand with no bot and no database: what the real one must come to. */
export interface Script {
  story: string;
  seed: string;
  /** By turn. `index` is a move's place on the card, and `typed` makes the same move in a reply or a modal. */
  steps: { index?: number; typed: string }[];
  /** By turn, and so one more than the steps. */
  positions: { state: string; scene: Scene }[];
}

/** Seeded whole numbers from 0 up to, but not including, a bound. */
export function randomBelow(name: string) {
  const holder = { dice: hashSeed(`${SEED} ${name}`) };
  return (bound: number) => between(holder, 0, bound - 1);
}

export async function writeScripts(count: number, stories: string[]): Promise<Script[]> {
  const { entries } = await loadEntries();
  const sandbox = createSandbox();

  async function playAtRandom(story: string, seed: string): Promise<Script> {
    const title = entries.find(({ id }) => id === story)!;
    const edition = editionFor(title.edition, seed);
    const choose = randomPlayer(seed);
    const script: Script = { story, seed, steps: [], positions: [] };
    let played = await sandbox.start(edition, seed);
    while (played.ok) {
      const { state, scene } = played;
      script.positions.push({ state, scene });
      if (scene.ending || script.steps.length >= LONGEST) return script;
      const { input, ...step } = spell(scene, choose(scene));
      script.steps.push(step);
      const move = scene.moves[step.index ?? -1];
      if (move?.givesUp) {
        const asking = askToGiveUp(scene, move, sayIn());
        const { index, typed } = spell(asking, input);
        script.positions.push({ state, scene: asking });
        script.steps.push({ index, typed });
      }
      played = await sandbox.step(edition, state, input);
    }
    throw new Error(`${story} with seed ${seed}: ${played.explanation}`);
  }

  return Promise.all(
    Array.from({ length: count }, async (_, player) => {
      const story = stories[player % stories.length];
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const script = await playAtRandom(story, `${SEED}-${player}-${attempt}`);
        if (script.positions.at(-1)!.scene.ending && script.steps.length >= SHORTEST) return script;
      }
      throw new Error(`No game of ${story} ended in ${SHORTEST} to ${LONGEST} moves`);
    }),
  );
}

function spell(scene: Scene, input: Input): Script['steps'][number] & { input: Input } {
  if (input.kind === 'answer') {
    const question = scene.question!;
    const { min, max } = question.kind === 'number' ? question : { min: 0, max: 0 };
    const typed = typeof input.value === 'number' ? String(min + (input.value % (max - min + 1))) : input.value;
    const reading = readAnswer(question, typed);
    if (!reading.ok) throw new Error(reading.explanation);
    return { typed, input: reading.input };
  }
  const index = scene.moves.findIndex(({ id }) => id === input.id);
  const typed = [String(index + 1), scene.moves[index].label].find((text) => {
    const { match } = readReply(scene, text);
    return match?.grade === 'sure' && match.moves.length === 1 && match.moves[0].id === input.id;
  });
  if (!typed) throw new Error(`No reply makes the move ${input.id}`);
  return { index, typed, input };
}
