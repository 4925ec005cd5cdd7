import { compileStory, type Compiled } from '../adventure/story/compile.js';
import type { Edition, Played } from '../sessions/runner.js';
import { createGames, type Turn } from './games.js';

/** A story's text, and that of its INCLUDEs. A child process cannot read them for itself. */
export interface Sources {
  file: string;
  text: string;
  includes: ({ name: string; text: string } | { name: string; refusal: string })[];
}

const games = createGames();

/** Everything that a child process can be asked to do. A job takes one JSON value and returns another. */
export const jobs = {
  compile({ file, text, includes }: Sources): Compiled {
    return compileStory(file, text, (name) => {
      const include = includes.find((each) => each.name === name);
      if (include && 'text' in include) return include.text;
      throw new Error(include?.refusal ?? 'Put each INCLUDE on a line of its own.');
    });
  },

  play(job: Pick<Edition, 'hash' | 'kind'> & { text?: string; turn: Turn }): Played | 'needs-text' {
    if (job.text === undefined && !games.has(job.hash)) return 'needs-text';
    return games.play({ hash: job.hash, kind: job.kind, text: job.text ?? '' }, job.turn);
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
