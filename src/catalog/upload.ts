import { formatReport } from '../adventure/ink/check/format.js';
import { isCompiledJson } from '../adventure/ink/import-json.js';
import { checkStory } from '../sandbox/check.js';
import { NotText } from './decode.js';
import { createEdition, type LoadedEntry } from './index.js';
import { prettify } from './load.js';
import { decodeStory, includedNames } from './sources.js';
import { slugOf } from './upload-names.js';

const CHECK_MS = 3000;

export interface Checked {
  /** Absent if it does not compile, or if the machine was too busy to check it, which leaves it sound. */
  entry?: LoadedEntry;
  isSound: boolean;
  /** Plain text. */
  report: string;
}

/** Compiles and explores an uploaded file, in a child process. */
export async function checkUpload(fileName: string, bytes: Uint8Array): Promise<Checked> {
  let text: string;
  try {
    text = decodeStory(bytes);
  } catch (error) {
    if (!(error instanceof NotText)) throw error;
    return { isSound: false, report: `${fileName}: ${error.message}` };
  }
  if (!isCompiledJson(fileName, text) && includedNames(text).length > 0) {
    const report =
      "This story has INCLUDEs, and an upload is one file. Send Inky's compiled JSON instead: File > Export to JSON.";
    return { isSound: false, report };
  }

  const { compiled, report } = await checkStory({ file: fileName, text, includes: [] }, { ms: CHECK_MS });
  const checked = { isSound: report.ok, report: formatReport(report) };
  if (!compiled.ok || (report.inconclusive && !report.play)) return checked;
  const id = slugOf(fileName);
  const edition = createEdition('ink', false, compiled.text);
  return { ...checked, entry: { ...compiled.info, id, title: compiled.info.title || prettify(id), edition } };
}
