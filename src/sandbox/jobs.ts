import { exploreStory, type Explored } from '../adventure/ink/check/index.js';
import { locateChoices } from '../adventure/ink/check/lines.js';
import type { Progress, Replay } from '../adventure/ink/check/report.js';
import { compileStory, type Compiled, type ReadInclude } from '../adventure/ink/compile.js';
import type { Edition } from '../adventure/kinds.js';
import { createGameCache, type Call, type Played } from './games.js';

/** A story's text, and that of its INCLUDEs. A child process cannot read them for itself. */
export interface Sources {
  file: string;
  text: string;
  includes: ({ name: string; text: string } | { name: string; refusal: string })[];
}

interface CheckJob {
  /** The compiled story, and its source if it has one. */
  text: string;
  sources?: Sources;
  ms: number;
  houseRules?: boolean;
  /** Tells of each move before it is played. */
  announce?: boolean;
}

export type CheckNews = Progress | Replay;

const PROGRESS_EVERY_MS = 200;

const games = createGameCache();

function includeReader({ includes }: Sources): ReadInclude {
  return (name) => {
    const include = includes.find((each) => each.name === name);
    if (include && 'text' in include) return include.text;
    throw new Error(include?.refusal ?? 'Put each INCLUDE on a line of its own.');
  };
}

/** Everything that a child process can be asked to do. A job takes one JSON value and returns another. */
export const jobs = {
  compile: (sources: Sources): Compiled => compileStory(sources.file, sources.text, includeReader(sources)),

  check({ text, sources, ms, houseRules, announce }: CheckJob, tell: (news: CheckNews) => void): Explored {
    const deadline = performance.now() + ms;
    const sites = sources && locateChoices(sources.file, sources.text, includeReader(sources));
    const began = performance.now();
    const allowance = Math.max(deadline - began, ms / 2);
    let toldAt = -Infinity;
    return exploreStory(text, {
      sites,
      houseRules,
      spent: () => (performance.now() - began) / allowance,
      beforeMove: announce ? tell : undefined,
      onProgress(progress) {
        if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
        toldAt = performance.now();
        tell(progress);
      },
    });
  },

  play(job: Pick<Edition, 'hash' | 'kind'> & { text?: string; call: Call }): Played | 'needs-text' {
    if (job.text === undefined && !games.has(job)) return 'needs-text';
    return games.play({ hash: job.hash, kind: job.kind, text: job.text ?? '' }, job.call);
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Request {
  name: JobName;
  input: unknown;
  timeLimitMs: number;
}

/** A child's first message is an empty result, which says that it is ready. */
export type Reply = { result?: unknown } | { bug: string };

/** Sent while a job is still running. */
export interface Bulletin {
  news: CheckNews;
}
