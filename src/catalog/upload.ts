import { formatReport } from '../adventure/ink/check/format.js';
import { checkWhole } from './check.js';
import { createEdition, type LoadedEntry } from './index.js';
import { prettify } from './load.js';
import { explainFileError, readUpload } from './sources.js';
import { slugOf } from './upload-names.js';

const CHECK_MS = 3000;
// Every export has these names, so one story would replace another.
const EXPORT_NAME = /^(?:story\.js|index\.html?)$/i;

export interface Checked {
  /** Absent if it does not compile, or if the machine was too busy to check it, which leaves it sound. */
  entry?: LoadedEntry;
  /** What to call the file, if its own name says nothing. */
  name?: string;
  isSound: boolean;
  /** Plain text. */
  report: string;
}

/** Compiles and explores an uploaded file, in a child process. */
export async function checkUpload(fileName: string, bytes: Uint8Array): Promise<Checked> {
  const story = await readUpload(fileName, bytes).catch(explainFileError);
  if (typeof story === 'string') return { isSound: false, report: `${fileName}: ${story}` };

  const { compiled, report, pictures } = await checkWhole(story, { ms: CHECK_MS });
  const checked = { isSound: report.ok, report: formatReport(report) };
  if (!compiled.ok || (report.inconclusive && !report.play)) return checked;
  const name = EXPORT_NAME.test(fileName) && slugOf(compiled.info.title) ? compiled.info.title : fileName;
  const id = slugOf(name);
  const edition = createEdition('ink', false, compiled.text, pictures);
  return { ...checked, name, entry: { ...compiled.info, id, title: compiled.info.title || prettify(id), edition } };
}
