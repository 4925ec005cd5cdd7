import { compileStory, type Compiled, type ReadInclude } from '../compile.js';
import { surveyStory } from './survey.js';
import type { ChoiceSite } from './report.js';

export type Located = Compiled & { sites?: ChoiceSite[] };

/** Compiles a story and notes where its choices are written, because compiled JSON keeps no line numbers. */
export function compileAndLocate(file: string, source: string, readInclude: ReadInclude): Located {
  let sites: ChoiceSite[] | undefined;
  const compiled = compileStory(file, source, readInclude, (story) => {
    sites = [...surveyStory(story).choices.values()];
  });
  return { ...compiled, ...(sites && { sites }) };
}
