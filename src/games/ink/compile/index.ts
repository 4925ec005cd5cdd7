import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import type { Story } from 'inkjs/engine/Story';
import { isCompiledJson, TWINE_FILE } from '../read/formats.js';
import { findTags } from './find-tags.js';
import { finishStory, type CompiledInk } from './finish.js';
import { hintFor } from './hints.js';
import { importJson } from './import-json.js';
import { importTwine } from './import-twine.js';
import './shared-methods.js';
import type { Problem } from '../../../engine/stories/problem.js';

/** Gives the text of the file that an INCLUDE names, or throws an error that says why it cannot. */
export type ReadInclude = (name: string) => string;

/** Takes ink source, JSON that is already compiled, or Twine. `inspect` sees a story while it still knows its lines. */
export function compileStory(
  file: string,
  source: string,
  readInclude: ReadInclude,
  inspect?: (story: Story) => void,
): CompiledInk {
  if (!source.trim()) return { ok: false, problems: [{ file, message: 'The file is empty. Write a story in it.' }] };
  if (TWINE_FILE.test(file)) return importTwine(file, source, (ink) => compileInk(file, ink, () => ''));
  if (isCompiledJson(file, source)) return importJson(file, source);
  return compileInk(file, source, readInclude, inspect);
}

function compileInk(
  file: string,
  source: string,
  readInclude: ReadInclude,
  inspect?: (story: Story) => void,
): CompiledInk {
  const problems: Problem[] = [];
  const failed = (): boolean => problems.some((problem) => !problem.warning);
  const lines = new Map([[file, source.split('\n')]]);
  const load = (name: string): string => {
    const text = readInclude(name);
    lines.set(name, text.split('\n'));
    return text;
  };
  const onMessage = (message: string): void => {
    if (message.startsWith('TODO')) return;
    const problem = toProblem(message, file);
    const hint = !problem.warning && hintFor(lines.get(problem.file)?.[(problem.line ?? 0) - 1] ?? '');
    problems.push(hint ? { ...problem, message: `${problem.message.replace(/\.$/, '')}. ${hint}` } : problem);
  };
  const includes = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: load };
  const compiler = new Compiler(source, new CompilerOptions(file, [], false, onMessage, includes));

  try {
    const story = compiler.Compile();
    if (failed()) return { ok: false, problems };
    inspect?.(story);

    const finished = finishStory(story, findTags(compiler.parsedStory, file), file);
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
