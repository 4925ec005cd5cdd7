import type { Compiled } from '../adventure/story/compile.js';
import { startChild, Stopped, type Child } from './child.js';
import { jobs, type Sources } from './jobs.js';

const HEAP_MB = 256;

// The playground reloads on every save, and the built-in stories take longest.
const builtIn = new Map<string, Compiled>();

export interface StoryCompiler {
  /** One story at a time. */
  compile(sources: Sources, trusted: boolean): Promise<Compiled>;
  close(): Promise<void>;
}

/** Compiles untrusted stories in a child process, because some inputs keep ink's parser busy for ever. */
export function createCompiler(timeLimitMs = 20_000): StoryCompiler {
  let child: Child | undefined;
  return {
    async compile(sources, trusted) {
      if (trusted) return compileBuiltIn(sources);
      if (!child?.isAlive()) child = startChild(HEAP_MB);
      try {
        return await child.ask('compile', sources, timeLimitMs);
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        const message = `Compiling was stopped: it may use ${timeLimitMs / 1000} s and ${HEAP_MB} MB. Look for deeply nested { } or ( ).`;
        return { ok: false, problems: [{ file: sources.file, message }] };
      }
    },
    close: async () => child?.kill(),
  };
}

function compileBuiltIn(sources: Sources): Compiled {
  const key = JSON.stringify(sources);
  const compiled = builtIn.get(key) ?? jobs.compile(sources);
  builtIn.set(key, compiled);
  return compiled;
}
