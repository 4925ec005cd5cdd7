import { isOverrun, startChild, Stopped, type Child } from './child.js';
import type { CompileResult, StorySources } from './jobs.js';

/** The heap and the CPU time are multiplied by the source's size in MiB, rounded up. */
const HEAP_MB = 256;
const MOST_MIB = 4;
// A slow or busy machine must still start.
const BUILT_IN_LIMIT_MS = 300_000;

export interface StoryCompiler {
  /** One story at a time. */
  compile(sources: StorySources, trusted: boolean, isForCheck?: boolean): Promise<CompileResult>;
  close(): Promise<void>;
}

/**
 * Compiles in a child process, because some inputs keep a parser busy for ever, and because the memory that it
 * takes would otherwise stay with the bot.
 */
export function createCompiler(timeLimitMs = 20_000): StoryCompiler {
  let child: Child | undefined;
  let childMib = 0;
  return {
    async compile(sources, trusted, isForCheck) {
      const { file, includes } = sources;
      const length = includes.reduce(
        (sum, each) => sum + ('text' in each ? each.text.length : 0),
        sources.content.length,
      );
      const mib = Math.min(Math.max(Math.ceil(length / 2 ** 20), 1), MOST_MIB);
      if (mib !== childMib) await child?.kill();
      if (!child?.isAlive()) child = startChild(HEAP_MB * mib);
      childMib = mib;
      try {
        return await child.ask('compile', { sources, isForCheck }, trusted ? BUILT_IN_LIMIT_MS : timeLimitMs * mib);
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
