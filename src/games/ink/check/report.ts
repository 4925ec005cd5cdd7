import type { Ending } from '../../../engine/game.js';
import type { FaultReason } from '../fault.js';
import type { Problem } from '../problem.js';

/** What a check found, as plain JSON. Without `play` the story did not compile, or its process was stopped. */
export interface Report {
  file: string;
  /** No compile error, no fault and no broken house rule. Warnings do not count. */
  ok: boolean;
  /** Nothing was found, but too little was played for that to mean much. */
  inconclusive?: true;
  /** Compile errors, and warnings about the source or the play. */
  problems: Problem[];
  faults: Fault[];
  play?: Play;
  houseRules?: Verdict[];
}

export interface Fault {
  /** A `trap` is a cycle of choices with no way out; `stopped` means that the story's process had to be ended. */
  kind: FaultReason | 'trap' | 'stopped';
  message: string;
  /** The last choice taken before it. */
  after?: ChoiceSite;
  replay?: Replay;
}

export interface Replay {
  /** As given to `/adventure seed:`. */
  seed: string;
  moves: ReplayMove[];
}

export type ReplayMove = { id: string; label: string } | { answer: string | number };

export interface ChoiceSite {
  /** ink's own path to the choice. */
  id: string;
  label: string;
  file?: string;
  line?: number;
  /** In a story from Twine, which has no lines to give. */
  passage?: string;
}

export interface Play {
  method: 'exhaustive' | 'guided';
  /** Distinct states; known only to an exhaustive search. */
  states?: number;
  moves: number;
  /** What was tried only in part, even by an exhaustive search. */
  sampled: ('seeds' | 'answers' | 'fights')[];
  choices: Coverage<ChoiceSite>;
  endings: Coverage<Ending>;
  /** Moves in the random runs that came to an ending. */
  lengths?: { runs: number; min: number; median: number; max: number };
  /** The first word of each tag that means nothing to Parlor, commonest first. */
  ignoredTags?: string[];
}

export interface Coverage<Item> {
  total: number;
  reached: number;
  missed: Item[];
}

export interface Verdict {
  rule: string;
  ok: boolean;
  detail: string;
}

export interface Progress {
  stage: 'random' | 'exhaustive' | 'guided' | 'shortening';
  moves: number;
  choicesReached: number;
  choices: number;
  faults: number;
}

/** What a search that is not exhaustive must have done to vouch for a story. */
const ENOUGH = { moves: 300, shareOfChoices: 0.9 };

function isThorough({ method, moves, choices }: Play): boolean {
  return method === 'exhaustive' || (moves >= ENOUGH.moves && choices.reached >= choices.total * ENOUGH.shareOfChoices);
}

export function conclude(findings: Omit<Report, 'ok' | 'inconclusive'>): Report {
  const { problems, faults, play, houseRules = [] } = findings;
  const ok = faults.length === 0 && problems.every(({ warning }) => warning) && houseRules.every((rule) => rule.ok);
  return { ok, ...(ok && !(play && isThorough(play)) && { inconclusive: true }), ...findings };
}
