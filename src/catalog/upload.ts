import { formatReport } from '../adventure/ink/check/format.js';
import { isCompiledJson } from '../adventure/ink/import-json.js';
import { checkStory } from '../sandbox/check.js';
import { NotText } from './decode.js';
import { createEdition, type LoadedEntry } from './index.js';
import { MAX_ID_LENGTH, prettify, STORY_FILE } from './load.js';
import { decodeStory, includedNames } from './sources.js';

const CHECK_MS = 3000;

export interface Checked {
  /** Absent if it does not compile. */
  entry?: LoadedEntry;
  isSound: boolean;
  /** Plain text. */
  report: string;
}

/** A file's name as a story id; empty if it has no letter or digit. */
export function slugOf(fileName: string): string {
  const words = fileName
    .replace(STORY_FILE, '')
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .toLowerCase();
  const slug = words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-/, '');
  return slug.slice(0, MAX_ID_LENGTH).replace(/(?:-|\p{Cs})$/u, '');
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
  if (!compiled.ok) return checked;
  const id = slugOf(fileName);
  const edition = createEdition('ink', false, compiled.text);
  return { ...checked, entry: { ...compiled.info, id, title: compiled.info.title || prettify(id), edition } };
}
