import { readerOf, type Picture } from '../games/index.js';
import { checkCompiledSize, checkStory, type CheckedStory, type CheckOptions } from '../sandbox/check.js';
import { readPictures } from './pictures.js';
import type { Story } from './sources.js';

/** With the bot itself, a process of this size fits in 1 GiB. */
export const MOST_FOR_UPLOAD = { heapMb: 640, compiledMib: 16 };
const MOST_PIXELS_IN_ALL = 250_000_000;

/** Checks a story that was read, and its pictures. */
export async function checkWithPictures(
  story: Story,
  options: CheckOptions,
): Promise<CheckedStory & { pictures: Picture[] }> {
  const { compiled, report, summary } = await checkStory(story.sources, options);
  const { pictures, warnings } = await readPictures(story, compiled.ok ? compiled.pictures : [], MOST_PIXELS_IN_ALL);
  const problems = [...story.warnings, ...report.problems, ...warnings];
  const { file, kind } = story.sources;
  const excess =
    readerOf(kind).checkUploadSize?.(story.sources) ?? checkCompiledSize(compiled, MOST_FOR_UPLOAD.compiledMib);
  if (excess) problems.push({ file, message: `Only STORIES_DIR will take it. ${excess}`, warning: true });
  return { compiled, pictures, summary, report: { ...report, problems } };
}
