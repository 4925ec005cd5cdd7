import PQueue from 'p-queue';
import { formatReport } from '../engine/stories/format-report.js';
import { readerOf } from '../games/index.js';
import { checkWithPictures, MOST_FOR_UPLOAD } from './check.js';
import { createEdition, type LoadedEntry } from './index.js';
import { prettify } from './load.js';
import { explainReadError, readUpload } from './sources.js';
import { slugOf, tellingName } from './upload-names.js';

const CHECK = { ms: 3000, most: MOST_FOR_UPLOAD };
const UNTITLED = 'It has no title, so any other file of this name will replace it.';

// One at a time, so that each has the whole budget of memory.
const checks = new PQueue({ concurrency: 1 });

export interface Checked {
  /** Absent if it does not compile, or if the machine was too busy to check it. In the second case `isSound` is true. */
  entry?: LoadedEntry;
  /** The name that distinguishes it from other stories, if it has one. */
  name?: string | undefined;
  isSound: boolean;
  /** Plain text. */
  report: string;
}

/** Compiles and explores an uploaded file, in a child process. */
export async function checkUpload(fileName: string, bytes: Uint8Array): Promise<Checked> {
  const story = await readUpload(fileName, bytes).catch(explainReadError);
  if (typeof story === 'string') return { isSound: false, report: `${fileName}: ${story}` };

  const { file, kind } = story.sources;
  const excess = readerOf(kind).checkUploadSize?.(story.sources);
  if (excess) return { isSound: false, report: `${fileName}: ${excess}` };

  const { compiled, report, summary, pictures } = await checks.add(() => checkWithPictures(story, CHECK));
  const name = tellingName(fileName, compiled.ok ? compiled.info.title : '', `${story.base}/${file}`);
  const { titleHint } = readerOf(kind);
  const message = `${UNTITLED} ${titleHint ? `${titleHint}, or rename` : 'Rename'} the file.`;
  if (compiled.ok && !name) report.problems.unshift({ file, message, warning: true });
  const checked = { isSound: report.ok, report: formatReport(report, summary) };
  if (!compiled.ok || (report.inconclusive && !report.play)) return checked;
  const id = slugOf(name ?? fileName);
  const edition = createEdition(kind, false, compiled.content, pictures);
  return { ...checked, name, entry: { ...compiled.info, id, title: compiled.info.title || prettify(id), edition } };
}
