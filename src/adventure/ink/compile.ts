import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import type { Story } from 'inkjs/engine/Story';
import { findTags } from './find-tags.js';
import { finishStory, type Compiled } from './finish.js';
import { importJson, isCompiledJson } from './import-json.js';
import type { Problem } from './problem.js';

/** Gives the text of the file that an INCLUDE names, or throws an error that says why it cannot. */
export type ReadInclude = (name: string) => string;

export type { Compiled };

/** Takes ink source, or JSON that is already compiled. `inspect` sees a story while it still knows its lines. */
export function compileStory(
  file: string,
  source: string,
  readInclude: ReadInclude,
  inspect?: (story: Story) => void,
): Compiled {
  if (!source.trim()) return { ok: false, problems: [{ file, message: 'The file is empty. Write a story in it.' }] };
  if (isCompiledJson(file, source)) return importJson(file, source);

  const problems: Problem[] = [];
  const failed = (): boolean => problems.some((problem) => !problem.warning);
  const onMessage = (message: string): void => {
    if (!message.startsWith('TODO')) problems.push(toProblem(message, file));
  };
  const includes = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: readInclude };
  const compiler = new Compiler(source, new CompilerOptions(file, [], false, onMessage, includes));

  try {
    const story = compiler.Compile();
    if (failed()) return { ok: false, problems };
    inspect?.(story);

    const finished = finishStory(story, findTags(compiler.parsedStory, file), (external) => {
      const where = compiler.parsedStory.externals.get(external)?.debugMetadata;
      return { file: where?.fileName ?? file, line: where?.startLineNumber };
    });
    return { ...finished, problems: [...problems, ...finished.problems] };
  } catch (error) {
    // The compiler throws after the errors it has reported, and sometimes instead of reporting one.
    if (!failed())
      problems.push({
        file,
        message: `ink could not compile this story (${String(error)}). Open it in Inky to find the cause.`,
      });
    return { ok: false, problems };
  }
}

function toProblem(report: string, mainFile: string): Problem {
  const [, level, file = mainFile, line, message = report] =
    /^(ERROR|WARNING): (?:(?:'(.*?)' )?line (\d+): )?(.*)$/s.exec(report) ?? [];
  return {
    file,
    ...(line && { line: Number(line) }),
    message: message.replace(/\n(Error:\s*)*/g, ' ').trim(),
    ...(level === 'WARNING' && { warning: true }),
  };
}
