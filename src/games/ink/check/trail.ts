import type { Option } from './options.js';
import type { Replay, ReplayMove } from '../../../engine/stories/report.js';

/** How a state was reached. It holds no states, so that thousands of trails cost little. */
export interface Trail {
  seed: string;
  from?: Trail;
  /** The choices on offer at `from`, and the option that was taken. */
  offered?: string[];
  option?: Option;
  /** The moves since `from`: one, or a whole fight. */
  moves: ReplayMove[];
  /** All moves since the start. */
  length: number;
  /** Scenes passed that had a typed question or more than one move. */
  questions: number;
}

/** From the start to `trail`, both included. */
export function stagesOf(trail: Trail): Trail[] {
  const stages: Trail[] = [];
  for (let stage: Trail | undefined = trail; stage; stage = stage.from) stages.push(stage);
  return stages.reverse();
}

export function replayOf(trail: Trail): Replay {
  return { seed: trail.seed, moves: stagesOf(trail).flatMap(({ moves }) => moves) };
}

export function lastChoice(trail: Trail | undefined): string | undefined {
  if (!trail?.option) return undefined;
  return 'choice' in trail.option ? trail.option.choice : lastChoice(trail.from);
}
