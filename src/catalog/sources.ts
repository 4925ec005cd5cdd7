// The one reader of stories: uploads, STORIES_DIR and the terminal's commands all come through here.
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isCompiledJson } from '../games/ink/import-json.js';
import type { Problem } from '../games/ink/problem.js';
import type { Sources } from '../sandbox/jobs.js';
import { decodeText } from './decode.js';
import { MAX_FILE_BYTES, MAX_ZIP_BYTES, nameOther, NoStory, STORY_FILE, storyIn, ZIP_FILE } from './formats.js';
import { findMainStory, includedNames } from './main-story.js';
import { folderTree, memoryTree, readWithin, zipTree, type Tree } from './tree.js';

const MAX_INCLUDES = 200;
const TOO_LONG = `The story's files come to more than ${MAX_FILE_BYTES / 2 ** 20} MiB. Make it shorter.`;

export interface Story {
  sources: Sources;
  /** Where its pictures are, and the story's own folder in there. */
  tree: Tree;
  base: string;
  /** What `tree.identify` gives for everything that it includes. */
  included: Set<string>;
  warnings: Problem[];
}

export interface StoryFiles extends Story {
  realPath: string;
  /** What to put before a problem's file, to make a path as it would be typed. */
  folder: string;
}

/** Reads a story's file, zip or folder. An INCLUDE that cannot be read is left for the compiler to report, with its line. */
export async function readStoryFiles(path: string): Promise<StoryFiles> {
  const realPath = await realpath(path);
  const name = basename(resolve(path));
  const isFolder = (await stat(path)).isDirectory();
  if (isFolder || ZIP_FILE.test(name)) {
    const tree = await (isFolder ? folderTree(path) : zipTree(await readWithin(path, MAX_ZIP_BYTES)));
    const story = await readProject(tree, name);
    return { ...story, realPath, folder: join(path, story.base) };
  }
  if (!STORY_FILE.test(name)) throw new NoStory(nameOther(name));
  const text = decodeStory(await readWithin(path, MAX_FILE_BYTES));
  const story = await readStory(await folderTree(dirname(path)), name, text);
  return { ...story, realPath, folder: dirname(path) };
}

/** As `readStoryFiles`, for a file that has nothing beside it. */
export async function readUpload(name: string, bytes: Uint8Array): Promise<Story> {
  if (ZIP_FILE.test(name)) return readProject(await zipTree(bytes), name);
  const story = await readStory(memoryTree(new Map()), name, decodeStory(bytes));
  if (story.sources.includes.length === 0) return story;
  throw new Error("This story has INCLUDEs. Send a zip of its folder, or Inky's compiled JSON: File > Export to JSON.");
}

export function explainFileError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'It does not exist. Check the spelling and capitals of its name.';
  if (code === 'ENOTDIR') return 'A folder was expected where there is a file. Check the path.';
  if (code === 'EACCES' || code === 'EPERM') return 'Parlor may not read it. Check its permissions.';
  return message;
}

async function readProject(tree: Tree, title: string): Promise<Story> {
  const { name, parts, warnings } = await findMainStory(tree, title);
  const texts: string[] = [];
  let room = MAX_FILE_BYTES;
  for (const part of [name, ...parts]) {
    try {
      const bytes = await tree.read(part, MAX_FILE_BYTES);
      if ((room -= bytes.length) < 0) throw new Error(TOO_LONG);
      texts.push(decodeStory(bytes));
    } catch (error) {
      throw new Error(`${part}: ${explainFileError(error)}`, { cause: error });
    }
  }
  const story = await readStory(tree, name, texts.join('\n\n'), room);
  return { ...story, warnings: warnings.map((message) => ({ file: story.sources.file, message, warning: true })) };
}

/** `room` is the bytes that its INCLUDEs may come to. */
async function readStory(tree: Tree, path: string, text: string, room = Infinity): Promise<Story> {
  const [base, file] = [posix.dirname(path), posix.basename(path)];
  const sources: Sources = { file, text: storyIn(file, text), includes: [] };
  const included = new Set<string>();

  // The loop also visits the names that are added on the way.
  const names = new Set(/\.ink$/i.test(file) && !isCompiledJson(file, text) ? includedNames(text) : []);
  for (const name of names) {
    if (names.size > MAX_INCLUDES) throw new Error(`A story may INCLUDE ${MAX_INCLUDES} files. Merge some of them.`);
    try {
      const slashed = name.replaceAll('\\', '/');
      const inTree = posix.isAbsolute(slashed) ? slashed : posix.join(base, slashed);
      included.add(await tree.identify(inTree));
      const bytes = await tree.read(inTree, MAX_FILE_BYTES);
      if ((room -= bytes.length) < 0) break;
      const part = decodeStory(bytes);
      sources.includes.push({ name, text: part });
      for (const nested of includedNames(part)) names.add(nested);
    } catch (error) {
      sources.includes.push({ name, refusal: explainFileError(error) });
    }
  }
  if (room < 0) throw new Error(TOO_LONG);
  return { sources, tree, base, included, warnings: [] };
}

function decodeStory(bytes: Uint8Array): string {
  // Text pasted from a terminal or an export can carry invisible codes, which would hide a tag or reach a card.
  return stripVTControlCharacters(decodeText(bytes)).replace(/[^\P{Cc}\t\n]/gu, '');
}
