// This import must come first: inkjs's modules have an import cycle that resolves only in this order.
import { loadStory, type InkJson } from './ink-json.js';
import { ErrorType } from 'inkjs/engine/Error';
import type { Story } from 'inkjs/engine/Story';
import { StringValue } from 'inkjs/engine/Value';
import { EXTERNAL, twineFunction } from '../twine/runtime.js';
import type { Externals } from './adapt/externals.js';
import { forgiveAnswers } from './answers.js';
import { CLEAR, RESTART, valueOf } from './common-tags.js';
import { StoryFault } from '../../engine/stories/fault.js';
import { inkSeed, separateShuffles } from './shuffles.js';

/** What one turn may use. The busiest turn seen in a published story takes about 30,000 steps. */
const BUDGET = { steps: 200_000, characters: 50_000, piecesInLine: 2_000, choices: 200 };

/** What a story wrote between one choice and the next. */
export interface Passage {
  paragraphs: string[];
  tags: string[];
  /** The story began again, so nothing from earlier turns counts. */
  hasRestarted?: true;
}

/** An ink story whose turns have a budget. After any throw it holds half a turn and must be discarded. */
export interface Engine {
  story: Story;
  /** Plays on to the next choice or the end. */
  runTurn(hasSeparateShuffles?: boolean): Passage;
  /** Goes back to the top, with every variable as it was declared. */
  reset(seed: string): void;
  /** The typed text that its variables hold. */
  answers(): string[];
}

/** Turns what `inkjs` throws into a StoryFault. Wrap only calls into inkjs, so that Parlor's own bugs are not blamed on the story. */
export function asStory<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof StoryFault
      ? error
      : new StoryFault('error', error instanceof Error ? error.message : String(error));
  }
}

export function createEngine(
  json: InkJson,
  { externals = [], hiddenLines = [] }: { externals?: Externals; hiddenLines?: string[] },
): Engine {
  const story = asStory(() => loadStory(json));
  story.allowExternalFunctionFallbacks = true;
  story.onError = (message, type) => {
    if (type !== ErrorType.Error) return;
    if (/ran out of content|reached end of content/.test(message)) throw new StoryFault('dead-end');
    throw new StoryFault('error', message.replace(/^RUNTIME ERROR: /, ''));
  };

  // Continue() may never return, so the budget is checked on each of the steps inside it.
  let steps = 0;
  const step = story.Step.bind(story);
  story.Step = () => {
    if (++steps > BUDGET.steps) throw new StoryFault('loop');
    step();
    const { outputStream, generatedChoices, evaluationStack } = story.state;
    // Each step rereads the unfinished line, so a long one slows ink to a crawl well within the other limits.
    if (outputStream.length > BUDGET.piecesInLine) throw new StoryFault('output');
    if (generatedChoices.length > BUDGET.choices) throw new StoryFault('output');
    const result = evaluationStack.at(-1);
    if (result instanceof StringValue && (result.value?.length ?? 0) > BUDGET.characters)
      throw new StoryFault('memory');
  };

  let shufflesApart = false;
  separateShuffles(story, () => shufflesApart);

  function reset(seed: string): void {
    asStory(() => story.ResetState());
    // ink would pick one of 100 seeds by the clock.
    story.state.storySeed = inkSeed(seed);
  }

  function runTurn(hasSeparateShuffles = false): Passage {
    shufflesApart = hasSeparateShuffles;
    let passage: Passage = { paragraphs: [], tags: [] };
    let characters = 0;
    const spend = (texts: string[]): void => {
      for (const text of texts) characters += text.length;
      if (characters > BUDGET.characters) throw new StoryFault('output');
    };

    while (story.canContinue) {
      const paragraph = asStory(() => story.Continue())?.trim();
      const tags = story.currentTags ?? [];
      spend([paragraph ?? '', ...tags]);
      if (tags.includes(RESTART)) {
        if (passage.hasRestarted) throw new StoryFault('loop');
        reset(String(story.state.storySeed));
        passage = { paragraphs: [], tags: [], hasRestarted: true };
        continue;
      }
      if (tags.includes(CLEAR)) passage.paragraphs = [];
      const speaker = valueOf('speaker', tags);
      const isShown = paragraph && !hiddenLines.some((prefix) => paragraph.startsWith(prefix));
      if (isShown) passage.paragraphs.push(speaker ? `<b>${speaker}:</b> ${paragraph}` : paragraph);
      passage.tags.push(...tags);
    }
    spend(story.currentChoices.map((choice) => choice.text));
    steps = 0;
    return passage;
  }

  const answers = forgiveAnswers(story, json);
  story.BindExternalFunction(EXTERNAL, twineFunction(answers), true);
  for (const [name, result] of externals) if (name !== EXTERNAL) story.BindExternalFunction(name, () => result, true);
  return { story, runTurn, reset, answers };
}
