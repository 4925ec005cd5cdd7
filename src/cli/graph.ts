import { writeFile } from 'node:fs/promises';
import { formatProblem } from '../engine/stories/problem.js';
import { outlineStory } from '../games/ink/outline.js';
import { explainReadError, readStoryFiles } from '../catalog/sources.js';
import { drawGraph } from '../pictures/graph.js';
import { createCompiler } from '../sandbox/compiler.js';
import { SetupError } from './errors.js';

const OTHER_PICTURE = /\.(?:png|jpe?g|gif|webp|avif|bmp|tiff?|pdf)$/i;

/** Writes the SVG to `output`, or else to standard output. */
export async function graph(file: string, { output }: { output?: string }): Promise<void> {
  if (output && OTHER_PICTURE.test(output)) {
    throw new SetupError(
      `${output}: The graph is drawn only as SVG. Use --output ${output.replace(OTHER_PICTURE, '.svg')}, which any browser opens.`,
    );
  }
  const refuse = (path: string) => (error: unknown) =>
    Promise.reject(new SetupError(`${path}: ${explainReadError(error)}`));
  const { sources, warnings } = await readStoryFiles(file).catch(refuse(file));
  for (const warning of warnings) console.error(formatProblem(warning));
  const compiler = createCompiler();
  const compiled = await compiler.compile(sources, false).finally(() => compiler.close());
  if (!compiled.ok) throw new SetupError(compiled.problems.map(formatProblem).join('\n'));

  if (typeof compiled.content !== 'string') throw new SetupError(`${file}: Only ink and Twine stories have a graph.`);
  const svg = await drawGraph(outlineStory(compiled.content));
  if (output) await writeFile(output, svg).catch(refuse(output));
  else process.stdout.write(svg);
}
