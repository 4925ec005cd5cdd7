import type { Story } from 'inkjs/engine/Story';
import { hashSeed } from '../dice.js';
import type { Ending, Game, Input, Scene } from '../game.js';
import { readChoices } from './choices.js';
import { createEngine, type Engine } from './engine.js';
import { StoryFault } from './fault.js';
import { toInkJson, type InkJson } from './ink-json.js';
import { parseTag } from './tags.js';

/** ink's compiled JSON, with what playing needs from the story's header. */
export type CompiledStory = InkJson & { parlor: { score?: string; endings: Ending[] } };

export interface StoryState {
  version: number;
  scene: Scene;
  /** ink's own save. A finished game needs none. */
  ink?: InkJson;
  /** The id in the latest ending tag, which may come some turns before the end. */
  headingFor?: string;
}

const VERSION = 1;
const PLAIN_ENDING: Ending = { id: 'end', name: 'The End' };

/** Plays the text that `compileStory` made. `start` and `step` throw a `StoryFault` when the story misbehaves. */
export function storyGame(compiledText: string): Game<StoryState> {
  const compiled = JSON.parse(compiledText) as CompiledStory;
  // Building a story costs many times more than a turn, so all players share one, and each turn loads its own save.
  let kept: Engine | undefined;

  function playTurn(prepare: (story: Story) => void, headingFor?: string): StoryState {
    try {
      kept ??= createEngine(compiled);
      prepare(kept.story);
      const { paragraphs, tags } = kept.runTurn();
      const reached = tags.map(parseTag).findLast((tag) => tag?.type === 'ending');
      return capture(kept.story, paragraphs.join('\n\n'), reached?.id ?? headingFor);
    } catch (error) {
      // An aborted turn leaves variables behind that loading the next player's save does not clear.
      kept = undefined;
      if (error instanceof StoryFault) throw error;
      throw new StoryFault('error', error instanceof Error ? error.message : String(error));
    }
  }

  function capture(story: Story, text: string, headingFor?: string): StoryState {
    const { score: scoreVariable, endings } = compiled.parlor;
    const { moves, typed } = readChoices(story);
    const scene: Scene = { text, moves, ...(typed && { question: typed.question }) };
    const score = scoreVariable && story.variablesState.$(scoreVariable);
    if (typeof score === 'number' && Number.isSafeInteger(Math.round(score))) scene.score = Math.round(score) || 0;

    if (moves.length === 0 && !typed) {
      scene.ending = endings.find(({ id }) => id === headingFor) ?? PLAIN_ENDING;
      return { version: VERSION, scene };
    }
    // The scene already holds the last line.
    story.state.ResetOutput();
    const ink = toInkJson((writer) => story.state.WriteJson(writer));
    return { version: VERSION, scene, ink, ...(headingFor && { headingFor }) };
  }

  return {
    start: (seed) =>
      playTurn((story) => {
        story.ResetState();
        // ink would pick one of 100 seeds by the clock. Its seeds are signed 32-bit numbers.
        story.state.storySeed = hashSeed(seed) >>> 1;
      }),

    step({ version, scene, ink, headingFor }, input) {
      if (version !== VERSION) throw new StoryFault('save-version', `the save is format ${version}, not ${VERSION}`);
      if (!ink || !offers(scene, input)) throw new Error(`This scene does not offer that ${input.kind}.`);
      return playTurn((story) => {
        story.state.LoadJsonObj(ink);
        choose(story, input);
      }, headingFor);
    },

    view: (state) => state.scene,
  };
}

function offers({ moves, question }: Scene, input: Input): boolean {
  if (input.kind === 'move') return moves.some(({ id }) => id === input.id);
  // ink throws when it compares the string "2020" with a number.
  if (question?.kind === 'number') return Number.isInteger(input.value);
  return question !== undefined && typeof input.value === 'string';
}

function choose(story: Story, input: Input): void {
  if (input.kind === 'move') return story.ChooseChoiceIndex(Number(input.id));
  const { typed } = readChoices(story);
  if (!typed) throw new Error('the saved question is missing');
  story.variablesState.$(typed.variable, input.value);
  story.ChooseChoiceIndex(typed.index);
}
