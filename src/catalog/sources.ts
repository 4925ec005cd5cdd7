// The one way to read a story: uploads, STORIES_DIR and the terminal's commands all come through here.
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { explainFileError, MAX_FILE_BYTES, MAX_ZIP_BYTES, NoStory, type FoundStory } from '../engine/stories/reader.js';
import { READERS } from '../games/index.js';
import type { StorySources } from '../sandbox/jobs.js';
import { nameOther, stemOf, ZIP_FILE } from './formats.js';
import { folderTree, memoryTree, readWithin, zipTree, type Tree } from './tree.js';

export interface Story extends FoundStory {
  sources: StorySources;
  /** The files around it, where its pictures are. */
  tree: Tree;
}

export interface StoryFiles extends Story {
  realPath: string;
  /** The real paths of its parts. */
  included: Set<string>;
  /** What to put before a problem's file, to make a path as it would be typed. */
  folder: string;
}

/** Reads a story's file, zip or folder. */
export async function readStoryFiles(path: string): Promise<StoryFiles> {
  const realPath = await realpath(path);
  const name = basename(resolve(path));
  const isFolder = (await stat(path)).isDirectory();
  const isProject = isFolder || ZIP_FILE.test(name);
  const story = isProject
    ? await readProject(await (isFolder ? folderTree(path) : zipTree(await readWithin(path, MAX_ZIP_BYTES))), name)
    : await readSingle(name, () => readWithin(path, MAX_FILE_BYTES), await folderTree(dirname(path)));
  const included = await Promise.all(story.parts.map((part) => story.tree.identify(part).catch(() => [])));
  return {
    ...story,
    realPath,
    included: new Set(included.flat()),
    folder: isProject ? join(path, story.base) : dirname(path),
  };
}

/** Reads a file or zip that has nothing beside it. */
export async function readUpload(name: string, bytes: Uint8Array): Promise<Story> {
  return ZIP_FILE.test(name) ? readProject(await zipTree(bytes), name) : readSingle(name, async () => bytes);
}

/** Why a story could not be read, for its author. */
export function explainReadError(error: unknown): string {
  if (!(error instanceof NoStory)) return explainFileError(error);
  const formats = READERS.map((reader) => reader.formats).join(', ');
  return `${error.message} Parlor reads ${formats}, and a .zip or folder that holds one.`;
}

async function readSingle(name: string, read: () => Promise<Uint8Array>, beside?: Tree): Promise<Story> {
  const reader = READERS.find(({ endings }) => endings.test(name));
  if (!reader) throw new NoStory(nameOther(name));
  const found = await reader.readFile(name, await read(), beside);
  return { ...found, sources: { ...found.sources, kind: reader.kind }, tree: beside ?? memoryTree(new Map()) };
}

async function readProject(tree: Tree, name: string): Promise<Story> {
  for (const reader of READERS) {
    const found = await reader.readFolder(tree, stemOf(name));
    if (found) return { ...found, sources: { ...found.sources, kind: reader.kind }, tree };
  }
  const zip = (await tree.list()).find((file) => ZIP_FILE.test(file));
  throw new NoStory(`It holds no story${zip ? `, unless in ${zip}. Give that zip itself` : ''}.`);
}
