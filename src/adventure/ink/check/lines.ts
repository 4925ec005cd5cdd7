import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import type { ReadInclude } from '../compile.js';
import { surveyStory } from './survey.js';
import type { ChoiceSite } from './report.js';

/** Compiles a story that is known to be sound once more, because compiled JSON keeps no line numbers. */
export function locateChoices(file: string, source: string, readInclude: ReadInclude): ChoiceSite[] {
  const includes = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: readInclude };
  const compiler = new Compiler(source, new CompilerOptions(file, [], false, () => {}, includes));
  return [...surveyStory(compiler.Compile()).choices.values()];
}
