import { findMisreadMarkdown } from '../games/ink/check/markdown.js';
import { conclude, type Fault, type Progress, type Replay, type Report } from '../games/ink/check/report.js';
import type { Compiled } from '../games/ink/compile.js';
import type { Explored } from '../games/ink/check/index.js';
import { isCompiledJson } from '../games/ink/import-json.js';
import type { Problem } from '../games/ink/problem.js';
import { TWINE_FILE } from '../games/twine/index.js';
import { isOverrun, startChild, Stopped } from './child.js';
import { createCompiler } from './compiler.js';
import type { CheckNews, JobInput, Sources } from './jobs.js';
import { costOf } from './work.js';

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

/** Compiles and plays an untrusted story in child processes. Whatever the story does, the answer is a report. */
export async function checkStory(
  sources: Sources,
  { ms, houseRules, onProgress }: CheckOptions,
): Promise<{ compiled: Compiled; report: Report }> {
  const { file } = sources;
  const compiler = createCompiler();
  const { sites, ...compiled } = await compiler.compile(sources, false, 'locate').finally(() => compiler.close());

  const isJson = isCompiledJson(file, sources.text);
  const problems = [...compiled.problems, ...(isJson ? [] : findMarkdown(sources))];
  if (!compiled.ok) return { compiled, report: conclude({ file, problems, faults: [] }) };

  const job = { text: compiled.text, sites, ms, houseRules };
  const outcome = await explore(job, (news) => 'stage' in news && onProgress?.(news));
  if (outcome instanceof Stopped) {
    const faults = isOverrun(outcome) ? [await explainStop(outcome, job)] : [];
    return { compiled, report: conclude({ file, problems, faults }) };
  }
  const { warnings, ...found } = outcome;
  problems.push(...warnings.map((message) => ({ file, message, warning: true })));
  return { compiled, report: conclude({ file, problems, ...found }) };
}

function findMarkdown({ file, text, includes }: Sources): Problem[] {
  const files = [{ name: file, text }, ...includes];
  return files.flatMap((each) =>
    'text' in each && !TWINE_FILE.test(each.name) ? findMisreadMarkdown(each.name, each.text) : [],
  );
}

function heapMbFor({ text }: JobInput<'check'>): number {
  return HEAP_MB + Math.floor(COPIES * costOf(text).mb);
}

async function explore(job: JobInput<'check'>, onNews: (news: CheckNews) => void): Promise<Explored | Stopped> {
  const child = startChild(heapMbFor(job));
  try {
    return await child.ask('check', job, Math.ceil(job.ms) + GRACE_MS + COPIES * costOf(job.text).ms, onNews);
  } catch (error) {
    if (error instanceof Stopped && error.reason !== 'closed') return error;
    throw error;
  } finally {
    await child.kill();
  }
}

/** A dead process tells nothing, so the search runs again, this time announcing each move before it is played. */
async function explainStop({ reason }: Stopped, job: JobInput<'check'>): Promise<Fault> {
  let replay: Replay | undefined;
  const again = await explore({ ...job, announce: true }, (news) => {
    if ('seed' in news) replay = news;
  });
  const message =
    reason === 'time'
      ? `A turn was stopped after more than ${GRACE_MS / 1000} s. Look for a calculation that runs away.`
      : `The story was stopped for using more than ${heapMbFor(job)} MB. Look for a value that grows without end.`;
  return { kind: 'stopped', message, ...(again instanceof Stopped && replay && { replay }) };
}
