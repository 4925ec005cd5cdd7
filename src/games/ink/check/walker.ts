import { readAnswer } from '../../../engine/typing/answer.js';
import type { Game, Input, Scene } from '../../../engine/game.js';
import { MAX_STATE_LENGTH, StoryFault } from '../../../engine/stories/fault.js';
import type { StoryState } from '../game.js';
import { choicesIn, fightMove, isFighting, optionsOf, unclickableIn, type Option } from './options.js';
import type { Survey } from './survey.js';
import type { CheckFault, ReplayMove } from '../../../engine/stories/report.js';
import { lastChoice, type Trail } from './trail.js';

const MOST_FAULTS = 20;
const PATIENT_ROUNDS = 100;
const MOST_ROUNDS = 1_000;
const KEPT_CHARACTERS = 20_000_000;

export interface Position {
  state: StoryState;
  trail: Trail;
  options: Option[][];
}

export interface Found extends Pick<CheckFault, 'kind' | 'message'> {
  trail: Trail;
}

/** Plays moves for every kind of search, and keeps the tally that they share. */
export interface Walker {
  /** Starting and moving both give `undefined` after a fault. */
  start(seed: string): Position | undefined;
  take(position: Position, option: Option): Position | undefined;
  /** Keeps the shortest trail to each fault. */
  report(found: Found): void;
  tally: Tally;
}

export interface Tally {
  moves: number;
  /** How often each choice was taken. */
  taken: Map<string, number>;
  endings: Set<string>;
  faults: Map<string, Found>;
  sampledAnswers: boolean;
  /** How many states a search may keep, going by the largest save seen. */
  room: number;
}

export interface WalkListeners {
  beforeMove?(trail: Trail): void;
  onArrival?(position: Position): void;
}

function faultKey({ kind, message, trail }: Found): string {
  return `${kind} ${lastChoice(trail)} ${message}`;
}

export function createWalker(game: Game<StoryState>, survey: Survey, watchers: WalkListeners): Walker {
  const tally: Tally = {
    moves: 0,
    taken: new Map(),
    endings: new Set(),
    faults: new Map(),
    sampledAnswers: false,
    room: Infinity,
  };

  function report(found: Found): void {
    const known = tally.faults.get(faultKey(found));
    if (known ? found.trail.length < known.trail.length : tally.faults.size < MOST_FAULTS) {
      tally.faults.set(faultKey(found), found);
    }
  }

  function arrive(trail: Trail, play: () => StoryState): Position | undefined {
    try {
      const state = play();
      const size = JSON.stringify(state).length;
      if (size > MAX_STATE_LENGTH) throw new StoryFault('memory');
      const position = { state, trail, options: optionsOf(state, survey) };
      if (state.scene.ending) tally.endings.add(state.scene.ending.id);
      // A choice that cannot be clicked counts as reached once it is shown.
      for (const choice of unclickableIn(state, survey)) tally.taken.set(choice, tally.taken.get(choice) ?? 0);
      if (state.scene.question) tally.sampledAnswers = true;
      tally.room = Math.min(tally.room, KEPT_CHARACTERS / size);
      watchers.onArrival?.(position);
      return position;
    } catch (error) {
      if (!(error instanceof StoryFault)) throw error;
      report({ kind: error.reason, message: error.message, trail });
      return undefined;
    }
  }

  function step(state: StoryState, trail: Trail, move: ReplayMove): StoryState {
    trail.moves.push(move);
    trail.length++;
    tally.moves++;
    watchers.beforeMove?.(trail);
    return game.step(state, toInput(state.scene, move));
  }

  function play(from: StoryState, trail: Trail, option: Option): StoryState {
    if ('choice' in option) {
      tally.taken.set(option.choice, (tally.taken.get(option.choice) ?? 0) + 1);
      return step(from, trail, option.move);
    }
    let state = from;
    for (let round = 0; isFighting(state); round++) {
      // A fight may never end, since some foes cannot hurt a hero who guards.
      const move = fightMove(state.scene, round < PATIENT_ROUNDS ? option.tactic : 'attack');
      if (!move || round >= MOST_ROUNDS) throw new StoryFault('error', 'this fight never ends');
      state = step(state, trail, { id: move.id, label: move.label });
    }
    return state;
  }

  return {
    tally,
    report,
    start(seed) {
      const trail: Trail = { seed, moves: [], length: 0, questions: 0 };
      tally.moves++;
      watchers.beforeMove?.(trail);
      return arrive(trail, () => game.start(seed));
    },
    take({ state, trail: from, options }, option) {
      const asked = !isFighting(state) && (state.scene.question !== undefined || state.scene.moves.length > 1);
      const questions = from.questions + Number(asked);
      const trail: Trail = { ...from, from, offered: choicesIn(options), option, moves: [], questions };
      return arrive(trail, () => play(state, trail, option));
    },
  };
}

/** An answer is validated and converted as a player's is, so a replay behaves the same in Discord. */
export function toInput({ question }: Scene, move: ReplayMove): Input {
  if ('id' in move) return { kind: 'move', id: move.id };
  const reading = question && readAnswer(question, String(move.answer));
  if (!reading?.ok) throw new Error(`This scene does not take the answer ${move.answer}.`);
  return reading.input;
}
