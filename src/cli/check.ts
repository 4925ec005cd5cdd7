import { basename, join } from 'node:path';
import { formatFindings } from '../engine/stories/format-report.js';
import { conclude, type Progress } from '../engine/stories/report.js';
import { checkWithPictures } from '../catalog/check.js';
import { checkFileName } from '../catalog/load.js';
import { explainReadError, readStoryFiles } from '../catalog/sources.js';
import type { CheckedStory } from '../sandbox/check.js';
import { SetupError } from './errors.js';

const SECONDS = { usual: 10, least: 1, most: 600 };

const STAGES = {
  random: 'Playing at random',
  exhaustive: 'Searching every path',
  guided: 'Playing towards what is not yet reached',
  shortening: 'Shortening the replays',
} satisfies Record<Progress['stage'], string>;

export async function check(
  file: string,
  options: { json?: boolean; houseRules?: boolean; seconds?: string },
): Promise<void> {
  const seconds = Number(options.seconds ?? SECONDS.usual);
  if (!(seconds >= SECONDS.least && seconds <= SECONDS.most)) {
    throw new SetupError(`--seconds takes a number from ${SECONDS.least} to ${SECONDS.most}, as in --seconds 30.`);
  }
  const { report, summary } = await checkFile(file, seconds * 1000, options.houseRules);
  console.log(options.json ? JSON.stringify(report, null, 2) : formatFindings(report, summary));
  process.exitCode = report.ok && report.play ? 0 : 1;
}

async function checkFile(file: string, ms: number, houseRules?: boolean): Promise<Omit<CheckedStory, 'compiled'>> {
  const read = await readStoryFiles(file).catch(explainReadError);
  if (typeof read === 'string') return { report: conclude({ file, problems: [{ file, message: read }], faults: [] }) };

  const progress = createProgress();
  progress.show(`Compiling ${basename(file)}`);
  const onProgress = ({ stage, moves, choicesReached, choices, faults }: Progress): void =>
    progress.show(STAGES[stage], `: ${choicesReached}/${choices} choices, ${moves} moves, faults: ${faults}`);
  const { report, summary } = await checkWithPictures(read, { ms, houseRules, onProgress }).finally(progress.clear);

  // Paths as they would be typed here, which a terminal or an editor can open.
  const { problems, faults, play } = report;
  const places = new Set([report, ...problems, ...faults.map(({ after }) => after), ...(play?.choices?.missed ?? [])]);
  for (const place of places) if (place?.file) place.file = join(read.folder, place.file);

  const refusal = checkFileName(file);
  if (refusal)
    problems.push({ file, message: `The playground and STORIES_DIR will not load it. ${refusal}`, warning: true });
  return { report, summary };
}

/** One line that rewrites itself on a terminal; in a log, a line for each stage. */
function createProgress(): { show: (stage: string, figures?: string) => void; clear: () => void } {
  const { stderr } = process;
  let shown = '';
  const clear = (): void => {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  };
  return {
    clear,
    show(stage, figures = '') {
      clear();
      if (stderr.isTTY) stderr.write((stage + figures).slice(0, (stderr.columns || 80) - 1));
      else if (stage !== shown) stderr.write(`${stage}${figures}\n`);
      shown = stage;
    },
  };
}
