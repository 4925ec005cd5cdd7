import type { Game } from '../engine/game.js';
import { exploreStory, type Explored } from '../games/ink/check/index.js';
import { compileAndLocate, type Located } from '../games/ink/check/lines.js';
import type { ChoiceSite, Progress, Replay } from '../games/ink/check/report.js';
import { compileStory, type Compiled, type ReadInclude } from '../games/ink/compile.js';
import { KINDS, type Edition } from '../games/index.js';
import { playOn, type Call, type Played } from './games.js';
import { patienceFor } from './work.js';

/** A story's text, and that of its INCLUDEs. A child process cannot read them for itself. */
export interface Sources {
  file: string;
  text: string;
  includes: ({ name: string; text: string } | { name: string; refusal: string })[];
}

interface CheckJob {
  /** The compiled story, and the lines of its choices if it has source. */
  text: string;
  sites?: ChoiceSite[];
  /** Of CPU time. */
  ms: number;
  houseRules?: boolean;
  /** Tells of each move before it is played. */
  announce?: boolean;
}

interface PlayJob {
  hash: string;
  /** The story, unless it is loaded already, and the hashes of the others that stay loaded. */
  load?: Pick<Edition, 'kind' | 'content'> & { keep: string[] };
  call: Call;
}

export type CheckNews = Progress | Replay;

const PROGRESS_EVERY_MS = 200;

const games = new Map<string, Game<unknown>>();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function includeReader({ includes }: Sources): ReadInclude {
  return (name) => {
    const include = includes.find((each) => each.name === name);
    if (include && 'text' in include) return include.text;
    throw new Error(include?.refusal ?? 'Put each INCLUDE on a line of its own.');
  };
}

/** Everything that a child process can be asked to do. A job takes plain data and returns plain data. */
export const jobs = {
  compile: (sources: Sources): Compiled => compileStory(sources.file, sources.text, includeReader(sources)),

  locate: (sources: Sources): Located => compileAndLocate(sources.file, sources.text, includeReader(sources)),

  check({ text, sites, ms, houseRules, announce }: CheckJob, tell: (news: CheckNews) => void): Explored {
    const giveUpAt = performance.now() + patienceFor(ms);
    let began: number | undefined;
    let toldAt = -Infinity;
    return exploreStory(text, {
      sites,
      houseRules,
      spent(moves) {
        // The first move loads the story, which is no part of the search.
        if (moves === 0) return 0;
        began ??= cpuMs();
        return performance.now() > giveUpAt ? 1 : (cpuMs() - began) / ms;
      },
      beforeMove: announce ? tell : undefined,
      onProgress(progress) {
        if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
        toldAt = performance.now();
        tell(progress);
      },
    });
  },

  play({ hash, load, call }: PlayJob): Played {
    if (load) {
      for (const other of games.keys()) if (!load.keep.includes(other)) games.delete(other);
      games.set(hash, KINDS[load.kind].load(load.content));
    }
    const game = games.get(hash);
    if (!game) throw new Error('The story was never loaded.');
    return playOn(game, call);
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Request {
  name: JobName;
  input: unknown;
  /** By the ordinary clock, and later than the parent would give up. */
  timeoutMs: number;
}

/** A child's first message is an empty result, which says that it is ready. */
export type Reply = { result?: unknown } | { bug: string };

/** Sent while a job is still running. */
export interface Bulletin {
  news: CheckNews;
}
