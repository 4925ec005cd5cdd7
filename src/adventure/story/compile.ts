import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import type { Story } from 'inkjs/engine/Story';
import type { GameInfo } from '../game.js';
import { findTags } from './find-tags.js';
import type { CompiledStory } from './game.js';
import { readHeader } from './header.js';
import { toInkJson } from './ink-json.js';
import type { Problem } from './problem.js';

/** Gives the text of the file that an INCLUDE names, or throws an error that says why it cannot. */
export type ReadInclude = (name: string) => string;

export type Compiled =
  /** `text` is what `storyGame` plays. Any problems are warnings. */
  { ok: true; text: string; info: GameInfo; problems: Problem[] } | { ok: false; problems: Problem[] };

export function compileStory(file: string, source: string, readInclude: ReadInclude): Compiled {
  if (!source.trim()) return { ok: false, problems: [{ file, message: 'The file is empty. Write a story in it.' }] };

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

    const tags = findTags(compiler.parsedStory, file);
    const { header, problems: tagProblems } = readHeader(tags, (name) => story.variablesState.$(name));
    problems.push(...tagProblems, ...missingFallbacks(compiler, story, file));
    if (failed()) return { ok: false, problems };

    const { score, ...info } = header;
    const compiled: CompiledStory = {
      ...toInkJson((writer) => story.ToJson(writer)),
      parlor: { score, endings: info.endings },
    };
    return { ok: true, text: JSON.stringify(compiled), info, problems };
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

/** Parlor binds no external functions, so ink would refuse to start a story that calls one without a fallback. */
function missingFallbacks(compiler: Compiler, story: Story, mainFile: string): Problem[] {
  const missing = new Set<string>();
  story.allowExternalFunctionFallbacks = true;
  story.ValidateExternalBindings(story.mainContentContainer, missing);
  return [...missing].map((name) => {
    const where = compiler.parsedStory.externals.get(name)?.debugMetadata;
    return {
      file: where?.fileName ?? mainFile,
      line: where?.startLineNumber,
      message: `EXTERNAL ${name} needs a fallback. Add an ink function of the same name: === function ${name}(…) ===`,
    };
  });
}
