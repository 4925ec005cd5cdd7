import type { Located } from '../games/ink/check/lines.js';
import { isOverrun, startChild, Stopped, type Child } from './child.js';
import type { Sources } from './jobs.js';

/** This and the CPU time are for each MiB of source that is begun. */
const HEAP_MB = 256;
const MOST_MIB = 4;
// A slow or busy machine must still start.
const BUILT_IN_LIMIT_MS = 300_000;

export interface StoryCompiler {
  /** One story at a time. The `locate` job also finds the lines of its choices. */
  compile(sources: Sources, trusted: boolean, job?: 'compile' | 'locate'): Promise<Located>;
  close(): Promise<void>;
}

/**
 * Compiles in a child process, because some inputs keep ink's parser busy for ever, and because the memory that it
 * takes would otherwise stay with the bot.
 */
export function createCompiler(timeLimitMs = 20_000): StoryCompiler {
  let child: Child | undefined;
  let childMib = 0;
  return {
    async compile(sources, trusted, job = 'compile') {
      const { file, includes } = sources;
      const length = includes.reduce((sum, each) => sum + ('text' in each ? each.text.length : 0), sources.text.length);
      const mib = Math.min(Math.max(Math.ceil(length / 2 ** 20), 1), MOST_MIB);
      if (mib !== childMib) await child?.kill();
      if (!child?.isAlive()) child = startChild(HEAP_MB * mib);
      childMib = mib;
      try {
        return await child.ask(job, sources, trusted ? BUILT_IN_LIMIT_MS : timeLimitMs * mib);
      } catch (error) {
        if (isOverrun(error)) {
          const message = `Compiling was stopped: it may use ${(timeLimitMs * mib) / 1000} s and ${HEAP_MB * mib} MB. Look for deeply nested { } or ( ).`;
          return { ok: false, problems: [{ file, message }] };
        }
        if (!(error instanceof Stopped)) throw error;
        const message = 'It was not compiled, because the machine was too busy or Parlor was stopping. Try again.';
        return { ok: false, problems: [{ file, message, warning: true }] };
      }
    },
    close: async () => child?.kill(),
  };
}
