import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { NoStory } from '../engine/stories/reader.js';
import type { Problem } from '../engine/stories/problem.js';
import { KINDS, READERS, type KindName } from '../games/index.js';
import { ENGLISH } from '../locales/index.js';
import { packagePath } from '../paths.js';
import { createCompiler, type StoryCompiler } from '../sandbox/compiler.js';
import type { CompileResult } from '../sandbox/jobs.js';
import { STORY_FILE } from './formats.js';
import { createEdition, type LoadedEntry } from './index.js';
import { readPictures } from './pictures.js';
import { hashSources, readPrebuilt } from './prebuilt.js';
import { explainReadError, readStoryFiles, type StoryFiles } from './sources.js';
import { HIDDEN } from './tree.js';

interface LoadOptions {
  storiesDir?: string;
  files?: string[];
  /** It is closed when the stories are loaded. */
  compiler?: StoryCompiler;
}

export interface Loaded {
  entries: LoadedEntry[];
  problems: Problem[];
}

interface Candidate extends StoryFiles {
  path: string;
  trusted: boolean;
}

// An id has to fit in a button's custom id beside other things.
export const MAX_ID_LENGTH = 32;

const GAMES_IN_CODE: LoadedEntry[] = Object.entries(KINDS).flatMap(([kind, { builtIn }]) =>
  builtIn
    ? { language: ENGLISH, ...builtIn.info, id: builtIn.id ?? kind, edition: createEdition(kind as KindName, true, '') }
    : [],
);

// The playground loads every story again whenever one is saved.
const compiledCache = new LRUCache<string, CompileResult & { ok: true }>({
  maxSize: 8_000_000,
  sizeCalculation: ({ content }) => content.length + 1,
});

/** Loads the built-in stories, then `files`, then `storiesDir`. Of two stories with one id, the first wins. */
export async function loadEntries(options: LoadOptions = {}): Promise<Loaded> {
  const entries: LoadedEntry[] = [...GAMES_IN_CODE];
  const problems: Problem[] = [];
  const owners = new Map(GAMES_IN_CODE.map(({ id }) => [id, 'a built-in story']));
  const { compiler = createCompiler() } = options;

  try {
    for (const story of await findStories(options, problems)) {
      const { path, trusted } = story;
      const id = idOf(path);
      const refusal = checkName(id, owners.get(id));
      if (refusal) {
        problems.push({ file: path, message: refusal });
        continue;
      }

      const compiled = await compileOnce(story, compiler);
      const { pictures, warnings } = await readPictures(story, compiled.ok ? compiled.pictures : []);
      for (const problem of [...story.warnings, ...compiled.problems, ...warnings])
        problems.push({ ...problem, file: join(story.folder, problem.file) });
      if (!compiled.ok) continue;
      owners.set(id, trusted ? 'a built-in story' : path);
      const title = compiled.info.title || prettify(id);
      const language = compiled.info.language ?? (trusted ? ENGLISH : undefined);
      entries.push({
        ...compiled.info,
        id,
        title,
        language,
        edition: createEdition(story.sources.kind, trusted, compiled.content, pictures),
      });
    }
  } finally {
    await compiler.close();
  }
  return { entries, problems };
}

async function compileOnce({ sources, trusted }: Candidate, compiler: StoryCompiler): Promise<CompileResult> {
  const key = hashSources(sources);
  const known = compiledCache.get(key) ?? (trusted ? await readPrebuilt(sources) : undefined);
  const compiled = known ?? (await compiler.compile(sources, trusted));
  // A failure is not cached, since it may have been the time limit.
  if (compiled.ok) compiledCache.set(key, compiled);
  return compiled;
}

export async function findStories({ storiesDir, files = [] }: LoadOptions, problems: Problem[]): Promise<Candidate[]> {
  const report = (file: string) => (error: unknown) => void problems.push({ file, message: explainReadError(error) });
  const builtIn = await listStoryFiles(packagePath('src', 'stories'));
  const added = storiesDir ? await listStoryFiles(storiesDir).catch(report(storiesDir)) : [];

  const found: Candidate[] = [];
  for (const path of [...builtIn, ...files, ...(added ?? [])]) {
    const trusted = builtIn.includes(path);
    const isListed = added?.includes(path) && !files.includes(path);
    // A folder of included files is part of the story that includes them, which was listed before it.
    if (isListed && (await holdsIncludes(path, found))) continue;
    const read = await readStoryFiles(path).catch((error: unknown) => {
      // STORIES_DIR may also hold folders of pictures and the files of web exports, which are no error.
      if (!(isListed && error instanceof NoStory)) report(path)(error);
    });
    if (!read || found.some(({ realPath }) => realPath === read.realPath)) continue;
    found.push({ ...read, path, trusted });
  }
  return found.filter((file) => !found.some((story) => isPartOf(file, story)));
}

/** Source files come first, so that an export or a folder never takes the id of one. */
async function listStoryFiles(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !HIDDEN.test(name));
  const paths = names.sort().map((name) => join(folder, name));
  const is = (role: 'source' | 'export', path: string): boolean =>
    READERS.some(({ project }) => project?.[role].test(path));
  const sources = paths.filter((path) => is('source', path));
  const others: string[] = [];
  for (const path of paths.filter((each) => !is('source', each))) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    const isExport = (isFolder || is('export', path)) && sources.some((source) => idOf(source) === idOf(path));
    if ((isFolder || STORY_FILE.test(path)) && !isExport) others.push(path);
  }
  return [...sources, ...others];
}

function idOf(path: string): string {
  return basename(resolve(path)).replace(STORY_FILE, '').normalize();
}

/** Files that include each other both stay, so that the compiler reports the circle. */
function isPartOf(file: Candidate, story: Candidate): boolean {
  return file.trusted === story.trusted && story.included.has(file.realPath) && !file.included.has(story.realPath);
}

async function holdsIncludes(path: string, stories: Candidate[]): Promise<boolean> {
  const folder = (await realpath(path).catch(() => path)) + sep;
  return stories.some(({ included }) => [...included].some((file) => file.startsWith(folder)));
}

/** Why a story at this path would not be loaded, if its name alone prevents it. */
export function checkFileName(path: string): string | undefined {
  return checkName(idOf(path));
}

function checkName(id: string, owner?: string): string | undefined {
  if (!id.trim()) return 'A story needs a file name such as my-story.ink or my-story.json. Rename it.';
  if (id.length > MAX_ID_LENGTH) {
    return `The file name is the story's id, and may have ${MAX_ID_LENGTH} characters before its ending. Shorten it.`;
  }
  return owner && `The id "${id}" belongs to ${owner}. Rename this file.`;
}

/** `the_cave` and `TheCave` both become `The Cave`. */
export function prettify(id: string): string {
  const words = id.replace(/[-_\s]+|(?<=\p{Ll})(?=\p{Lu})/gu, ' ').trim();
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || id;
}
