import type { Report } from '../games/ink/check/report.js';
import type { Compiled } from '../games/ink/compile.js';
import type { Picture } from '../games/index.js';
import { checkStory, type CheckOptions } from '../sandbox/check.js';
import { readPictures } from './pictures.js';
import type { Story } from './sources.js';

/** Checks a story that was read, with its pictures. */
export async function checkWhole(
  story: Story,
  options: CheckOptions,
): Promise<{ compiled: Compiled; report: Report; pictures: Picture[] }> {
  const { compiled, report } = await checkStory(story.sources, options);
  const { pictures, warnings } = await readPictures(story, compiled.ok ? compiled.text : '');
  return { compiled, pictures, report: { ...report, problems: [...story.warnings, ...report.problems, ...warnings] } };
}
