import type { Move, Scene } from '../../../engine/game.js';
import type { StoryState } from '../game.js';
import { sampleAnswers } from './answers.js';
import type { Survey } from './survey.js';
import type { ReplayMove } from '../../../engine/stories/report.js';

/** One way on from a state: an ink choice with the move or answer that takes it, or a way to play a whole fight. */
export type Option = { key: string } & ({ choice: string; move: ReplayMove } | { tactic: Tactic });

// The tactics that reach each outcome of a fight: attacking is the likeliest to win, and only guarding loses.
const TACTICS = ['attack', 'flee', 'guard'] as const;
export type Tactic = (typeof TACTICS)[number];

interface InkSave {
  flows: Record<string, { currentChoices: { targetPath: string }[] }>;
  currentFlowName: string;
  variablesState: Record<string, unknown>;
}

export function isFighting(state: StoryState): boolean {
  return state.fight !== undefined;
}

/** ink saves only the variables that differ from their first value. */
export function variablesOf(state: StoryState): Record<string, unknown> {
  return (state.ink as InkSave | undefined)?.variablesState ?? {};
}

/** The options of a state, in one group for each choice: a typed question has many answers but is one choice. */
export function optionsOf(state: StoryState, survey: Survey): Option[][] {
  if (state.scene.ending) return [];
  if (isFighting(state)) return TACTICS.map((tactic) => [{ key: tactic, tactic }]);

  const { moves, question } = state.scene;
  return visibleChoices(state, survey).flatMap((choice, index): Option[][] => {
    const move = moves.find(({ id }) => id === String(index));
    if (move?.disabled) return [];
    if (move) return [[{ key: choice, choice, move: { id: move.id, label: move.label } }]];
    if (!question) return [];
    const answers = sampleAnswers(question, survey, Object.values(variablesOf(state)));
    return [answers.map((answer) => ({ key: `${choice}=${answer}`, choice, move: { answer } }))];
  });
}

/** The choices that are shown but cannot be taken. */
export function unclickableIn(state: StoryState, survey: Survey): string[] {
  if (isFighting(state)) return [];
  return state.scene.moves.flatMap(({ id, disabled }) => (disabled && visibleChoices(state, survey)[Number(id)]) || []);
}

function visibleChoices(state: StoryState, survey: Survey): string[] {
  const { flows, currentFlowName } = state.ink as unknown as InkSave;
  const paths = (flows[currentFlowName]?.currentChoices ?? []).map(({ targetPath }) => targetPath);
  return paths.filter((path) => survey.choices.has(path));
}

export function choicesIn(options: Option[][]): string[] {
  return options.flatMap(([first]) => (first && 'choice' in first ? [first.choice] : []));
}

/** Attacks when the tactic's own move is not available. */
export function fightMove({ moves }: Scene, tactic: Tactic): Move | undefined {
  const open = moves.filter(({ disabled }) => !disabled);
  return open.find(({ id }) => id.startsWith(tactic)) ?? open.find(({ id }) => id.startsWith('attack')) ?? open[0];
}
