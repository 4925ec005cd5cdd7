import type { Game, GameInfo } from '../engine/game.js';
import type { Compiled, Sources } from '../engine/stories/reader.js';
import type { ChoiceSite, Explored, Progress, Replay } from '../engine/stories/report.js';
import { KINDS, readerOf, type Edition, type KindName } from '../games/index.js';
import { wallLimitFor } from './budget.js';
import { playOn, type Call, type Played } from './games.js';

export type StorySources = Sources & { kind: KindName };
export type CompileResult = Compiled<GameInfo>;

interface CheckJob extends Pick<Edition, 'kind' | 'content'> {
  sites?: ChoiceSite[];
  /** The budget, in CPU time. */
  ms: number;
  houseRules?: boolean;
  /** Sends the replay of each move before playing it. */
  announce?: boolean;
}

interface PlayJob {
  hash: string;
  /** The story, unless it is loaded already, and the hashes of the others that stay loaded. */
  load?: Pick<Edition, 'kind' | 'content'> & { keep: string[] };
  call: Call;
}

export type CheckUpdate = Progress | Replay;

const PROGRESS_EVERY_MS = 200;

const games = new Map<string, Game<unknown>>();

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Everything that a child process can be asked to do. A job loads the code that it needs, and gives back the work as a
 * synchronous function, which can run under a timeout. Inputs and results are plain data.
 */
export const jobs = {
  async compile(job: { sources: StorySources; isForCheck?: boolean }): Promise<() => CompileResult> {
    const tools = await readerOf(job.sources.kind).loadTools();
    return () => tools.compile(job.sources, job.isForCheck ?? false);
  },

  async check(job: CheckJob, send: (update: CheckUpdate) => void): Promise<() => Explored> {
    const { kind, content, sites, ms, houseRules, announce } = job;
    const tools = await readerOf(kind).loadTools();
    const game = await KINDS[kind].load(content);
    const giveUpAt = performance.now() + wallLimitFor(ms);
    let began: number | undefined;
    let sentAt = -Infinity;
    return () =>
      tools.check(
        content,
        {
          sites,
          houseRules,
          spent(moves) {
            // The first move loads the story, which is no part of the search.
            if (moves === 0) return 0;
            began ??= cpuMs();
            return performance.now() > giveUpAt ? 1 : (cpuMs() - began) / ms;
          },
          beforeMove: announce ? send : undefined,
          onProgress(progress) {
            if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
            sentAt = performance.now();
            send(progress);
          },
        },
        game,
      );
  },

  async play({ hash, load, call }: PlayJob): Promise<() => Played> {
    if (load) {
      for (const other of games.keys()) if (!load.keep.includes(other)) games.delete(other);
      games.set(hash, await KINDS[load.kind].load(load.content));
    }
    const game = games.get(hash);
    if (!game) throw new Error('The story was never loaded.');
    return () => playOn(game, call);
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<Awaited<ReturnType<(typeof jobs)[Name]>>>;

export interface JobRequest {
  name: JobName;
  input: unknown;
  /** In wall-clock time, and longer than the parent waits. */
  timeoutMs: number;
}

/** A child's first message is an empty result, which says that it is ready. */
export type JobReply = { result?: unknown } | { bug: string };
