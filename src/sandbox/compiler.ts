import type { Compiled } from '../adventure/ink/compile.js';
import { startChild, Stopped, type Child } from './child.js';
import type { Sources } from './jobs.js';

const HEAP_MB = 256;
// A slow or busy machine must still start.
const BUILT_IN_LIMIT_MS = 300_000;

export interface StoryCompiler {
  /** One story at a time. */
  compile(sources: Sources, trusted: boolean): Promise<Compiled>;
  close(): Promise<void>;
}

/**
 * Compiles in a child process, because some inputs keep ink's parser busy for ever, and because the memory that it
 * takes would otherwise stay with the bot.
 */
export function createCompiler(timeLimitMs = 20_000): StoryCompiler {
  let child: Child | undefined;
  return {
    async compile(sources, trusted) {
      if (!child?.isAlive()) child = startChild(HEAP_MB);
      try {
        return await child.ask('compile', sources, trusted ? BUILT_IN_LIMIT_MS : timeLimitMs);
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        const message = `Compiling was stopped: it may use ${timeLimitMs / 1000} s and ${HEAP_MB} MB. Look for deeply nested { } or ( ).`;
        return { ok: false, problems: [{ file: sources.file, message }] };
      }
    },
    close: async () => child?.kill(),
  };
}
