import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import type { Files } from '../engine/stories/reader.js';
import { createWorkers } from '../workers/index.js';
import { PROJECT_FILE } from './formats.js';

const MIB = 2 ** 20;
const MOST_FILES = 2000;
const MOST_UNPACKED_BYTES = 50 * MIB;
const UNZIP_SECONDS = 20;
const OUTSIDE = "It must stay inside the story's folder. Move the file there.";

/** Files that editors, git and macOS leave behind, such as ._story.ink. */
export const HIDDEN: RegExp = /(?:^|\/)(?:\.|(?:node_modules|__MACOSX)(?:\/|$))/;

export interface Tree extends Files {
  /** The same string for every name of one file. Rejects if there is no such file. */
  identify(name: string): Promise<string>;
}

export async function folderTree(path: string): Promise<Tree> {
  const folder = await realpath(path);
  const inside = (file: string): string => {
    const route = relative(folder, file);
    if (route.split(sep)[0] === '..' || isAbsolute(route)) throw new Error(OUTSIDE);
    return file;
  };
  // Checked before links are followed, so that a story cannot learn which files exist outside, and again after.
  const identify = async (name: string): Promise<string> => inside(await realpath(inside(resolve(folder, name))));
  let listing: Promise<string[]> | undefined;
  return {
    list: () => (listing ??= walk(folder)),
    identify,
    read: async (name, mostBytes) => readWithin(await identify(name), mostBytes),
  };
}

export async function readWithin(path: string, mostBytes: number): Promise<Uint8Array> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('It is not a file. Check the path.');
  refuseOver(stats.size, mostBytes);
  return readFile(path);
}

export function memoryTree(files: Map<string, Uint8Array>): Tree {
  // Names are matched without case, as they were on the Windows or macOS machine that made the zip.
  const fold = (name: string): string => posix.normalize(name).normalize().toLowerCase();
  const folded = new Map([...files.keys()].map((name) => [fold(name), name]));
  const identify = async (name: string): Promise<string> => {
    const found = files.has(name) ? name : folded.get(fold(name));
    if (found === undefined) throw Object.assign(new Error(name), { code: 'ENOENT' });
    return found;
  };
  return {
    list: async () => [...files.keys()].sort(),
    identify,
    async read(name, mostBytes) {
      const bytes = files.get(await identify(name)) ?? new Uint8Array();
      refuseOver(bytes.length, mostBytes);
      return bytes;
    },
  };
}

/** Unpacks on a thread of its own, which can be ended: a zip that lies about its sizes takes minutes. */
export async function zipTree(zip: Uint8Array): Promise<Tree> {
  const workers = createWorkers();
  let timer: NodeJS.Timeout | undefined;
  const files = await Promise.race([
    workers.run(
      'unzip',
      { zip, wanted: PROJECT_FILE, hidden: HIDDEN, mostFiles: MOST_FILES, mostBytes: MOST_UNPACKED_BYTES },
      '',
    ),
    new Promise<'busy'>((giveUp) => (timer = setTimeout(giveUp, UNZIP_SECONDS * 1000, 'busy'))),
  ]).finally(() => (clearTimeout(timer), workers.close()));
  if (typeof files !== 'string') return memoryTree(files);
  throw new Error(
    {
      'too-many': TOO_MANY,
      'too-large': `Its stories and pictures unpack to more than ${MOST_UNPACKED_BYTES / MIB} MiB. Leave some out.`,
      damaged: 'It is not a zip, or is damaged or has a password. Zip the folder again.',
      'not-utf-8':
        'A name in it is not UTF-8. Rename its files and folders with only A to Z and digits, and zip it again.',
      busy: `It did not unpack within ${UNZIP_SECONDS} seconds. Zip the folder again.`,
    }[files],
  );
}

const TOO_MANY = `It holds more than ${MOST_FILES} files and folders. Keep only the story and its pictures.`;

function refuseOver(bytes: number, mostBytes: number): void {
  if (bytes > mostBytes) throw new Error(`It is larger than ${mostBytes / MIB} MiB. Make it smaller.`);
}

/** Links to folders are not followed. */
async function walk(root: string): Promise<string[]> {
  const [folders, files] = [[''], [] as string[]];
  // The loop also visits the folders that are added on the way.
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }))
      if (!HIDDEN.test(entry.name)) (entry.isDirectory() ? folders : files).push(posix.join(folder, entry.name));
    if (folders.length - 1 + files.length > MOST_FILES) throw new Error(TOO_MANY);
  }
  return files.sort();
}
