import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Reader } from '../../../engine/game.js';
import {
  explainFileError,
  MAX_FILE_BYTES,
  type Files,
  type FoundStory,
  type Sources,
} from '../../../engine/stories/reader.js';
import { decodeText } from '../../../text/decode.js';
import { isCompiledJson, STORY_FILE, storyIn } from './formats.js';
import { findMainStory, includedNames } from './main-story.js';
import { checkUploadSize } from './size.js';

const MAX_INCLUDES = 200;
const TOO_LONG = `The story's files come to more than ${MAX_FILE_BYTES / 2 ** 20} MiB. Make it shorter.`;
const ALONE = "This story has INCLUDEs. Send a zip of its folder, or Inky's compiled JSON: File > Export to JSON.";

export const inkReader: Reader = {
  endings: STORY_FILE,
  formats: ".ink, compiled .json, Inky's story.js, Twine's .html, .twee and .tw",
  titleHint: 'Add "# title: …" at the top',
  project: { source: /\.(?:ink|json)$/i, export: /\.js$/i, part: /\.(?:txt|ink2)$/i },
  readFile: (name, bytes, beside) => withIncludes(beside, name, decodeStory(bytes)),
  readFolder,
  checkUploadSize,
  loadTools: () => import('../tools.js'),
  loadCostOf: ({ length }) => ({ mb: 0.2 + (30 * length) / 2 ** 20, ms: Math.ceil(length / 500) }),
};

async function readFolder(files: Files, title: string): Promise<FoundStory | undefined> {
  const main = await findMainStory(files, title);
  if (!main) return undefined;
  const texts: string[] = [];
  let room = MAX_FILE_BYTES;
  for (const part of [main.name, ...main.parts]) {
    try {
      const bytes = await files.read(part, MAX_FILE_BYTES);
      if ((room -= bytes.length) < 0) throw new Error(TOO_LONG);
      texts.push(decodeStory(bytes));
    } catch (error) {
      throw new Error(`${part}: ${explainFileError(error)}`, { cause: error });
    }
  }
  const story = await withIncludes(files, main.name, texts.join('\n\n'), room);
  return { ...story, warnings: main.warnings.map((message) => ({ file: story.sources.file, message, warning: true })) };
}

/** The INCLUDEs may come to `room` bytes. One that cannot be read is left for the compiler to report, with its line. */
async function withIncludes(
  files: Files | undefined,
  path: string,
  text: string,
  room = Infinity,
): Promise<FoundStory> {
  const [base, file] = [posix.dirname(path), posix.basename(path)];
  const sources: Sources = { file, content: storyIn(file, text), includes: [] };
  const parts: string[] = [];

  // The loop also visits the names that are added on the way.
  const names = new Set(/\.ink$/i.test(file) && !isCompiledJson(file, text) ? includedNames(text) : []);
  for (const name of names) {
    if (!files) throw new Error(ALONE);
    if (names.size > MAX_INCLUDES) throw new Error(`A story may INCLUDE ${MAX_INCLUDES} files. Merge some of them.`);
    const slashed = name.replaceAll('\\', '/');
    const part = posix.isAbsolute(slashed) ? slashed : posix.join(base, slashed);
    parts.push(part);
    try {
      const bytes = await files.read(part, MAX_FILE_BYTES);
      if ((room -= bytes.length) < 0) break;
      const included = decodeStory(bytes);
      sources.includes.push({ name, text: included });
      for (const nested of includedNames(included)) names.add(nested);
    } catch (error) {
      sources.includes.push({ name, error: explainFileError(error) });
    }
  }
  if (room < 0) throw new Error(TOO_LONG);
  return { sources, base, parts, warnings: [] };
}

function decodeStory(bytes: Uint8Array): string {
  // Text pasted from a terminal or an export can carry invisible codes, which would hide a tag or reach a card.
  return stripVTControlCharacters(decodeText(bytes)).replace(/[^\P{Cc}\t\n]/gu, '');
}
