import type { Picture } from '../games/index.js';
import { checkStory, type CheckedStory, type CheckOptions } from '../sandbox/check.js';
import { readPictures } from './pictures.js';
import type { Story } from './sources.js';

/** Checks a story that was read, and its pictures. */
export async function checkWithPictures(
  story: Story,
  options: CheckOptions,
): Promise<CheckedStory & { pictures: Picture[] }> {
  const { compiled, report, summary } = await checkStory(story.sources, options);
  const { pictures, warnings } = await readPictures(story, compiled.ok ? compiled.pictures : []);
  const problems = [...story.warnings, ...report.problems, ...warnings];
  return { compiled, pictures, summary, report: { ...report, problems } };
}
