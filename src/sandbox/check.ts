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
import { createCompiler, excuse } from './compiler.js';
import type { CheckUpdate, CompileResult, JobInput, StorySources } from './jobs.js';

const HEAP_MB = 256;
/** A check loads the story once to read it and once to play it. */
const COPIES = 2;
/** The search looks at the clock between turns, so its last turn may run over. */
const GRACE_MS = 5_000;
const SHORTEN = 'Shorten it, or split it into two stories.';

export interface CheckOptions {
  /** CPU time for the search. Compiling, loading and waiting for a busy machine take none of it. */
  ms: number;
  houseRules?: boolean;
  /** What the story may take at most, however large it is: each process's heap, and its length once compiled. */
  most?: { heapMb: number; compiledMib: number };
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
  { ms, houseRules, most, onProgress }: CheckOptions,
): Promise<CheckedStory> {
  const { file, kind } = sources;
  const compiler = createCompiler(undefined, most?.heapMb);
  const compiled = await compiler.compile(sources, false, true).finally(() => compiler.close());
  const problems = [...compiled.problems];
  if (!compiled.ok) return { compiled, report: conclude({ file, problems, faults: [] }) };

  const refuse = (message: string): CheckedStory => {
    problems.push({ file, message });
    return { compiled: { ok: false, problems }, report: conclude({ file, problems, faults: [] }) };
  };
  const excess = most && checkCompiledSize(compiled, most.compiledMib);
  if (excess) return refuse(excess);

  const job = { kind, content: compiled.content, sites: compiled.sites, ms, houseRules };
  const heapMb = Math.min(HEAP_MB + Math.floor(COPIES * loadCostOf(job).mb), most?.heapMb ?? Infinity);
  let outcome = await explore(job, heapMb, (update) => 'stage' in update && onProgress?.(update));
  // A killed process cannot say where it was, so the search runs again and sends each move before playing it.
  let replay: Replay | undefined;
  if (isOverrun(outcome)) {
    const first = outcome;
    outcome = await explore({ ...job, announce: true }, heapMb, (update) => 'seed' in update && (replay = update));
    // Sending moves slows the search, so it may not get as far as the move that was stopped.
    if (!isOverrun(outcome))
      return { compiled, report: conclude({ file, problems, faults: [explainStop(first, heapMb)] }) };
  }
  if (isOverrun(outcome)) {
    if (!replay) return refuse(`It takes more ${outcome.reason} to load than a story may have. ${SHORTEN}`);
    return { compiled, report: conclude({ file, problems, faults: [{ ...explainStop(outcome, heapMb), replay }] }) };
  }
  if (outcome instanceof Stopped) {
    problems.push({ file, message: `It was not played. ${excuse(outcome)}`, warning: true });
    return { compiled, report: conclude({ file, problems, faults: [] }) };
  }
  const { warnings, summary, isThorough, ...found } = outcome;
  problems.push(...warnings.map((message) => ({ file, message, warning: true })));
  return { compiled, summary, report: conclude({ file, problems, ...found }, isThorough) };
}

export function checkCompiledSize(compiled: CompileResult, mostMib: number): string | undefined {
  const mib = compiled.ok ? Math.ceil(compiled.content.length / 2 ** 20) : 0;
  return mib > mostMib ? `It compiles to ${mib} MiB, and an upload may come to ${mostMib} MiB. ${SHORTEN}` : undefined;
}

async function explore(
  job: JobInput<'check'>,
  heapMb: number,
  onUpdate: (update: CheckUpdate) => void,
): Promise<Explored | Stopped> {
  const child = startChild(heapMb);
  try {
    return await child.ask('check', job, Math.ceil(job.ms) + GRACE_MS + COPIES * loadCostOf(job).ms, onUpdate);
  } catch (error) {
    if (error instanceof Stopped && error.reason !== 'closed') return error;
    throw error;
  } finally {
    await child.kill();
  }
}

function explainStop({ reason }: Stopped, heapMb: number): CheckFault {
  const message =
    reason === 'time'
      ? `A turn was stopped after more than ${GRACE_MS / 1000} s. Look for a calculation that runs away.`
      : `The story was stopped for using more than ${heapMb} MB. Look for a value that grows without end.`;
  return { kind: 'stopped', message };
}
