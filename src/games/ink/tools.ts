// Compiling and checking, which only a child process loads.
import type { GameInfo } from '../../engine/game.js';
import type { Problem } from '../../engine/stories/problem.js';
import type { Compiled, Sources } from '../../engine/stories/reader.js';
import type { ChoiceSite } from '../../engine/stories/report.js';
import { findMisreadMarkdown } from './check/markdown.js';
import { surveyStory } from './check/survey.js';
import { compileStory } from './compile/index.js';
import { findPictures } from './picture.js';
import { isCompiledJson, TWINE_FILE } from './read/formats.js';

export { exploreStory as check } from './check/index.js';

type InkSources = Sources & { content: string };

export function compile(sources: InkSources, isForCheck: boolean): Compiled<GameInfo> {
  const readInclude = (name: string): string => {
    const include = sources.includes.find((each) => each.name === name);
    if (include && 'text' in include) return include.text;
    throw new Error(include?.error ?? 'Put each INCLUDE on a line of its own.');
  };
  // Compiled JSON keeps no line numbers, so they are noted while the compiler still has them.
  let sites: ChoiceSite[] | undefined;
  const compiled = compileStory(sources.file, sources.content, readInclude, (story) => {
    if (isForCheck) sites = [...surveyStory(story).choices.values()];
  });
  const problems = [...compiled.problems, ...(isForCheck ? findMarkdown(sources) : [])];
  if (!compiled.ok) return { ok: false, problems };
  const { text, info } = compiled;
  return { ok: true, content: text, info, problems, pictures: findPictures(text), ...(sites && { sites }) };
}

function findMarkdown({ file, content, includes }: InkSources): Problem[] {
  if (isCompiledJson(file, content)) return [];
  return [{ name: file, text: content }, ...includes].flatMap((each) =>
    'text' in each && !TWINE_FILE.test(each.name) ? findMisreadMarkdown(each.name, each.text) : [],
  );
}
