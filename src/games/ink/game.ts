import type { Story } from 'inkjs/engine/Story';
import { type Say, sayIn } from '../../locales/index.js';
import { shield } from '../../text/shield.js';
import { isolate, isolateWithin } from '../../text/typed.js';
import {
  isOldMenuMove,
  recountFight,
  stepFight,
  viewFight,
  withEmojis,
  type Fight,
} from '../../engine/combat/index.js';
import type { Ending, Game, Input, Scene } from '../../engine/game.js';
import { HERE } from '../twine/runtime.js';
import type { FromTwine } from '../twine/translate.js';
import type { Externals } from './adapt/externals.js';
import { fightOn, readChoices } from './choices.js';
import { asStory, createEngine, type Engine } from './engine.js';
import { StoryFault } from '../../engine/stories/fault.js';
import { beginFight, settleFight } from './fight.js';
import { fromHtml } from './html.js';
import { toInkJson, type InkJson } from './ink-json.js';
import type { Own } from './own/index.js';
import { pictureIn } from './picture.js';
import { statusLine, type StatusItem } from './status.js';
import { parseTag } from './tags.js';

/** ink's compiled JSON, with what playing needs from the story's header. */
export type CompiledStory = InkJson & {
  parlor: {
    author?: string;
    score?: string;
    status?: StatusItem[];
    endings: Ending[];
    own?: Own;
    twine?: FromTwine;
    /** How the lines that players do not see begin. */
    hiddenLines?: string[];
    externals?: Externals;
  };
};

export interface StoryState {
  version: number;
  scene: Scene;
  /** ink's own save. A finished game needs none. */
  ink?: InkJson;
  /** The id in the latest ending tag, which may come some turns before the end. */
  headingFor?: string;
  /** Absent from a game that began with ink's own shuffles, and keeps them. */
  hasSeparateShuffles?: true;
  /** While this lasts, the story waits at the choice that began it. `language` is that of the saved scene. */
  fight?: { choice: number; state: Fight; language?: string };
}

/** What one turn hands on to the next, besides ink's save. */
type Carried = Pick<StoryState, 'headingFor' | 'hasSeparateShuffles'>;

const VERSION = 1;

/** Plays the text that `compileStory` made. `start` and `step` throw a `StoryFault` when the story misbehaves. */
export function storyGame(compiledText: string): Game<StoryState> {
  const compiled = JSON.parse(compiledText) as CompiledStory;
  const { own } = compiled.parlor;
  // Building a story costs many times more than a turn, so all players share one, and each turn loads its own save.
  let kept: Engine | undefined;

  function withEngine(work: (engine: Engine) => StoryState): StoryState {
    try {
      return work((kept ??= createEngine(compiled, compiled.parlor)));
    } catch (error) {
      const passage = compiled.parlor.twine && kept?.story.variablesState.$(HERE);
      // An aborted turn leaves variables behind that loading the next player's save does not clear.
      kept = undefined;
      if (typeof passage !== 'string' || !passage || !(error instanceof StoryFault)) throw error;
      throw new StoryFault(error.reason, `in the passage "${passage}"${error.detail ? `: ${error.detail}` : ''}`);
    }
  }

  function playOn(engine: Engine, say: Say, carried: Carried, lead: string[] = []): StoryState {
    const { paragraphs, tags, hasRestarted } = engine.runTurn(carried.hasSeparateShuffles);
    const reached = tags.map(parseTag).findLast((tag) => tag?.type === 'ending');
    const state = capture(
      engine,
      say,
      [...lead, fromHtml(paragraphs.join('\n\n'), { typed: engine.answers() })].filter(Boolean).join('\n\n'),
      { ...carried, headingFor: reached?.id ?? (hasRestarted ? undefined : carried.headingFor) },
    );
    const picture = pictureIn(tags);
    if (picture) state.scene.picture = picture;
    return state;
  }

  function capture(engine: Engine, say: Say, text: string, { headingFor, hasSeparateShuffles }: Carried): StoryState {
    const { story } = engine;
    const { score: scoreVariable, status = [], endings } = compiled.parlor;
    const answers = engine.answers();
    const { moves, typed } = readChoices(story, say, own, answers);
    // Done on output only, so that the story's variables hold names as they were typed.
    const shown = (line: string): string => isolateWithin(line, answers);
    const scene: Scene = {
      text: shown(text),
      moves: moves.map((move) => ({ ...move, label: shown(move.label) })),
      ...(typed && { question: { ...typed.question, prompt: shown(typed.question.prompt) } }),
    };
    if (status.length > 0) scene.status = shown(statusLine(story, status, answers));
    const score = scoreVariable && story.variablesState.$(scoreVariable);
    if (typeof score === 'number' && Number.isSafeInteger(Math.round(score))) scene.score = Math.round(score) || 0;

    if (moves.every(({ disabled }) => disabled) && !typed) {
      scene.moves = [];
      scene.ending = endings.find(({ id }) => id === headingFor) ?? { id: 'end', name: say('ink-the-end') };
      return { version: VERSION, scene };
    }
    // The scene already holds the last line.
    story.state.ResetOutput();
    const ink = asStory(() => toInkJson((writer) => story.state.WriteJson(writer)));
    return {
      version: VERSION,
      scene,
      ink,
      ...(headingFor && { headingFor }),
      ...(hasSeparateShuffles && { hasSeparateShuffles }),
    };
  }

  return {
    start: (seed, say = sayIn()) =>
      withEngine((engine) => {
        engine.reset(seed);
        const { author } = compiled.parlor;
        const credit = author ? [`*${say('ink-author', { author: isolate(shield(author)) })}*`] : [];
        return playOn(engine, say, { hasSeparateShuffles: true }, credit);
      }),

    step(state, input, say = sayIn()) {
      const { version, scene, ink } = state;
      if (version !== VERSION) throw new StoryFault('save-version', `the save is format ${version}, not ${VERSION}`);
      if (!ink || !offers(scene, input)) throw new Error(`This scene does not offer that ${input.kind}.`);

      if (state.fight && input.kind === 'move' && isOldMenuMove(input.id)) return fighting(state, state.fight, say);
      const fight =
        state.fight && input.kind === 'move'
          ? { ...state.fight, state: stepFight(state.fight.state, input.id) }
          : undefined;
      if (fight && !fight.state.outcome) return fighting(state, fight, say);

      return withEngine((engine) => {
        const { story } = engine;
        asStory(() => story.state.LoadJsonObj(ink));
        if (fight) {
          settleFight(story, fight.state, own);
          asStory(() => story.ChooseChoiceIndex(fight.choice));
          return playOn(engine, say, state, [recountFight(fight.state, say)]);
        }
        const choice = input.kind === 'move' ? Number(input.id) : fillIn(story, input.value);
        const foes = fightOn(story, choice, own);
        if (foes && input.kind === 'move') return fighting(state, { choice, state: beginFight(story, foes, own) }, say);
        asStory(() => story.ChooseChoiceIndex(choice));
        return playOn(engine, say, state);
      });
    },

    view: (state, say) =>
      state.fight && say && say.language !== state.fight.language
        ? fighting(state, state.fight, say).scene
        : state.scene,
  };
}

function offers({ moves, question }: Scene, input: Input): boolean {
  if (input.kind === 'move') return moves.some(({ id, disabled }) => id === input.id && !disabled);
  // ink throws when it compares the string "2020" with a number.
  if (question?.kind === 'number') return Number.isInteger(input.value);
  return question !== undefined && typeof input.value === 'string';
}

/** Sets the question's variable, and gives the index of its choice. */
function fillIn(story: Story, answer: string | number): number {
  const { typed } = readChoices(story);
  if (!typed) throw new Error('the saved question is missing');
  story.variablesState.$(typed.variable, answer);
  return typed.index;
}

function fighting(state: StoryState, fight: NonNullable<StoryState['fight']>, say: Say): StoryState {
  const shown = fight.state.foes.every(({ enemy }) => 'emoji' in enemy) ? fight.state : withEmojis(fight.state);
  const scene = { ...viewFight(shown, say('fight-you'), say), score: state.scene.score };
  return { ...state, fight: { ...fight, language: say.language }, scene };
}
