import { isOverrun, startChild, Stopped, type Child } from './child.js';
import type { CompileResult, StorySources } from './jobs.js';

/** For each MiB of source, rounded up. */
const HEAP_MB = 320;
const MOST_MIB = 4;
/** Each MiB of source adds this many times the least CPU time. */
const TIME_PER_MIB = 6;
/** No sound story this short reaches a limit. */
const SHORT_LENGTH = 100_000;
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
export function createCompiler(leastMs = 20_000, mostHeapMb = Infinity): StoryCompiler {
  let child: Child | undefined;
  let childHeapMb = 0;
  return {
    async compile(sources, trusted, isForCheck) {
      const { file, includes } = sources;
      const length = includes.reduce(
        (sum, each) => sum + ('text' in each ? each.text.length : 0),
        sources.content.length,
      );
      const mib = Math.min(length / 2 ** 20, MOST_MIB);
      const heapMb = Math.min(HEAP_MB * Math.max(Math.ceil(mib), 1), mostHeapMb);
      const ms = trusted ? BUILT_IN_LIMIT_MS : Math.ceil(leastMs * (1 + TIME_PER_MIB * mib));
      if (heapMb !== childHeapMb) await child?.kill();
      if (!child?.isAlive()) child = startChild(heapMb);
      childHeapMb = heapMb;
      try {
        return await child.ask('compile', { sources, isForCheck }, ms);
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        if (!isOverrun(error))
          return { ok: false, problems: [{ file, message: `It was not compiled. ${excuse(error)}`, warning: true }] };
        const limit = error.reason === 'time' ? `${Math.round(ms / 1000)} s of CPU time` : `${heapMb} MB of memory`;
        const fix =
          length < SHORT_LENGTH
            ? 'Some part of it is too intricate for the compiler. Take parts out to find which.'
            : 'It has too much logic for its length. Shorten it, or split it into two stories.';
        return { ok: false, problems: [{ file, message: `Compiling was stopped at its limit, ${limit}. ${fix}` }] };
      }
    },
    close: async () => child?.kill(),
  };
}

/** For a job that was stopped through no fault of the story's. */
export function excuse({ reason }: Stopped): string {
  return reason === 'killed'
    ? "The machine killed Parlor's process, most likely for want of memory. That is no fault of the story's. Try again, or ask the host to give Parlor more memory."
    : 'The machine was too busy, or Parlor was stopping. Try again.';
}
