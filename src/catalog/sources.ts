import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { decodeText } from './decode.js';
import type { Sources } from '../sandbox/jobs.js';

export const MAX_FILE_BYTES = 2 ** 20;
const MAX_INCLUDES = 200;
const OUTSIDE = "An INCLUDE must stay inside the story's folder. Move the file there.";

export interface StoryFiles {
  sources: Sources;
  /** The real paths of the story and of everything it includes. */
  realPath: string;
  included: Set<string>;
}

/** Reads a story and its INCLUDEs. One that cannot be read is left for the compiler to report, with its line. */
export async function readStoryFiles(path: string, encoding?: string): Promise<StoryFiles> {
  const sources: Sources = { file: basename(path), text: await readText(path, encoding), includes: [] };
  const folder = await realpath(dirname(path));
  const included = new Set<string>();

  // The loop also visits the names that are added on the way.
  const names = new Set(includedNames(sources.text));
  for (const name of names) {
    if (names.size > MAX_INCLUDES) throw new Error(`A story may INCLUDE ${MAX_INCLUDES} files. Merge some of them.`);
    try {
      const real = await confine(folder, name);
      included.add(real);
      const text = await readText(real, encoding);
      sources.includes.push({ name, text });
      for (const nested of includedNames(text)) names.add(nested);
    } catch (error) {
      sources.includes.push({ name, refusal: explainFileError(error) });
    }
  }
  return { sources, realPath: await realpath(path), included };
}

export function explainFileError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'It does not exist. Check the spelling and capitals of its name.';
  if (code === 'ENOTDIR') return 'A folder was expected where there is a file. Check the path.';
  if (code === 'EACCES' || code === 'EPERM') return 'Parlor may not read it. Check its permissions.';
  return message;
}

async function readText(path: string, encoding?: string): Promise<string> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error('It is not a file. Name an .ink file.');
  if (stats.size > MAX_FILE_BYTES) throw new Error('It is larger than 1 MiB. Split it up with INCLUDE.');
  return decodeStory(await readFile(path), encoding);
}

export function decodeStory(bytes: Uint8Array, encoding?: string): string {
  // Text pasted from a terminal or an export can carry invisible codes, which would hide a tag or reach a card.
  return stripVTControlCharacters(decodeText(bytes, encoding)).replace(/[^\P{Cc}\t\n]/gu, '');
}

export function includedNames(source: string): string[] {
  const code = source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '');
  return Array.from(code.matchAll(/^[ \t]*INCLUDE(.+)/gm), ([, name = '']) => name.trim());
}

/** Checked before links are followed, so that a story cannot learn which files exist outside, and again after. */
async function confine(folder: string, name: string): Promise<string> {
  const inside = (path: string): string => {
    const route = relative(folder, path);
    if (route.split(sep)[0] === '..' || isAbsolute(route)) throw new Error(OUTSIDE);
    return path;
  };
  return inside(await realpath(inside(resolve(folder, name.replaceAll('\\', '/')))));
}
