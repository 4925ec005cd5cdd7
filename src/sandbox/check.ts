import {
  conclude,
  type CheckFault,
  type Explored,
  type Progress,
  type Replay,
  type Report,
} from '../engine/stories/report.js';
import { loadCostOf } from './budget.js';
import { isOverrun, startChild, Stopped } from './child.js';
import { createCompiler } from './compiler.js';
import type { CheckUpdate, CompileResult, JobInput, StorySources } from './jobs.js';

const HEAP_MB = 256;
/** A check loads the story once to read it and once to play it. */
const COPIES = 2;
/** The search looks at the clock between turns, so its last turn may run over. */
const GRACE_MS = 5_000;

export interface CheckOptions {
  /** CPU time for the search. Compiling, loading and waiting for a busy machine take none of it. */
  ms: number;
  houseRules?: boolean;
  onProgress?: (progress: Progress) => void;
}

export interface CheckedStory {
  compiled: CompileResult;
  report: Report;
  /** The second argument of `formatReport`. */
  summary?: string[] | undefined;
}

/** Compiles and plays an untrusted story in child processes. Whatever the story does, the answer is a report. */
export async function checkStory(
  sources: StorySources,
  { ms, houseRules, onProgress }: CheckOptions,
): Promise<CheckedStory> {
  const { file, kind } = sources;
  const compiler = createCompiler();
  const compiled = await compiler.compile(sources, false, true).finally(() => compiler.close());
  const problems = [...compiled.problems];
  if (!compiled.ok) return { compiled, report: conclude({ file, problems, faults: [] }) };

  const job = { kind, content: compiled.content, sites: compiled.sites, ms, houseRules };
  const outcome = await explore(job, (update) => 'stage' in update && onProgress?.(update));
  if (outcome instanceof Stopped) {
    const faults = isOverrun(outcome) ? [await explainStop(outcome, job)] : [];
    return { compiled, report: conclude({ file, problems, faults }) };
  }
  const { warnings, summary, isThorough, ...found } = outcome;
  problems.push(...warnings.map((message) => ({ file, message, warning: true })));
  return { compiled, summary, report: conclude({ file, problems, ...found }, isThorough) };
}

function heapMbFor(job: JobInput<'check'>): number {
  return HEAP_MB + Math.floor(COPIES * loadCostOf(job).mb);
}

async function explore(job: JobInput<'check'>, onUpdate: (update: CheckUpdate) => void): Promise<Explored | Stopped> {
  const child = startChild(heapMbFor(job));
  try {
    return await child.ask('check', job, Math.ceil(job.ms) + GRACE_MS + COPIES * loadCostOf(job).ms, onUpdate);
  } catch (error) {
    if (error instanceof Stopped && error.reason !== 'closed') return error;
    throw error;
  } finally {
    await child.kill();
  }
}

/** A killed process cannot say where it was, so the search runs again and sends each move before playing it. */
async function explainStop({ reason }: Stopped, job: JobInput<'check'>): Promise<CheckFault> {
  let replay: Replay | undefined;
  const again = await explore({ ...job, announce: true }, (update) => {
    if ('seed' in update) replay = update;
  });
  const message =
    reason === 'time'
      ? `A turn was stopped after more than ${GRACE_MS / 1000} s. Look for a calculation that runs away.`
      : `The story was stopped for using more than ${heapMbFor(job)} MB. Look for a value that grows without end.`;
  return { kind: 'stopped', message, ...(again instanceof Stopped && replay && { replay }) };
}
