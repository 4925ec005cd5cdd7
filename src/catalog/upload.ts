import { formatReport } from '../games/ink/check/format.js';
import { checkWhole } from './check.js';
import { createEdition, type LoadedEntry } from './index.js';
import { prettify } from './load.js';
import { explainFileError, readUpload } from './sources.js';
import { slugOf, tellingName } from './upload-names.js';

const CHECK_MS = 3000;
const NAMELESS =
  'It has no title, so any other file of this name will replace it. Add "# title: …" at the top, or rename the file.';

export interface Checked {
  /** Absent if it does not compile, or if the machine was too busy to check it, which leaves it sound. */
  entry?: LoadedEntry;
  /** What tells it from other stories, if anything does. */
  name?: string | undefined;
  isSound: boolean;
  /** Plain text. */
  report: string;
}

/** Compiles and explores an uploaded file, in a child process. */
export async function checkUpload(fileName: string, bytes: Uint8Array): Promise<Checked> {
  const story = await readUpload(fileName, bytes).catch(explainFileError);
  if (typeof story === 'string') return { isSound: false, report: `${fileName}: ${story}` };

  const { compiled, report, pictures } = await checkWhole(story, { ms: CHECK_MS });
  const { file } = story.sources;
  const name = tellingName(fileName, compiled.ok ? compiled.info.title : '', `${story.base}/${file}`);
  if (compiled.ok && !name) report.problems.unshift({ file, message: NAMELESS, warning: true });
  const checked = { isSound: report.ok, report: formatReport(report) };
  if (!compiled.ok || (report.inconclusive && !report.play)) return checked;
  const id = slugOf(name ?? fileName);
  const edition = createEdition('ink', false, compiled.text, pictures);
  return { ...checked, name, entry: { ...compiled.info, id, title: compiled.info.title || prettify(id), edition } };
}
