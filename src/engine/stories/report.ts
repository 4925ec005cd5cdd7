import type { FaultReason } from './fault.js';
import type { Problem } from './problem.js';

/** What a check found, as plain JSON. Without `play` the story did not compile, or its process was stopped. */
export interface Report {
  file: string;
  /** No compile error, no fault and no broken house rule. Warnings do not count. */
  ok: boolean;
  /** Nothing was found, but too little was played for that to mean much. */
  inconclusive?: true;
  /** Compile errors, and warnings about the source or the play. */
  problems: Problem[];
  faults: CheckFault[];
  play?: Play;
  houseRules?: Verdict[];
}

export interface CheckFault {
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
  /** The game's own id for the choice, such as its path in ink. */
  id: string;
  label: string;
  file?: string;
  line?: number;
  /** In a story from Twine, which has no lines to give. */
  passage?: string;
}

/** What was played. A kind may add figures of its own, which `parlor check --json` prints. */
export interface Play {
  /** An exhaustive search ran out of paths, and not of time. */
  method?: 'exhaustive' | 'guided';
  moves: number;
  choices?: Coverage<ChoiceSite>;
  endings?: Coverage<{ id: string; name: string }>;
}

/** What a kind's check gives. */
export interface Explored {
  play: Play;
  /** `play` in plain sentences. */
  summary: string[];
  /** Enough was played to vouch for the story. */
  isThorough: boolean;
  faults: CheckFault[];
  warnings: string[];
  houseRules?: Verdict[];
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

export function conclude(findings: Omit<Report, 'ok' | 'inconclusive'>, isThorough = false): Report {
  const { problems, faults, houseRules = [] } = findings;
  const ok = faults.length === 0 && problems.every(({ warning }) => warning) && houseRules.every((rule) => rule.ok);
  return { ok, ...(ok && !isThorough && { inconclusive: true }), ...findings };
}
