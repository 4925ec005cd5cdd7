import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { pictureName } from '../engine/stories/picture.js';
import { MAX_ZIP_BYTES, type WantedPicture } from '../engine/stories/reader.js';
import type { Problem } from '../engine/stories/problem.js';
import type { Picture } from '../games/index.js';
import { countPixels, MOST_PIXELS } from '../pictures/pixels.js';
import { shorten } from '../text/cut.js';
import { createWorkers, type Workers } from '../workers/index.js';
import { PICTURE_FILE } from './formats.js';
import { explainReadError, type Story } from './sources.js';

const MOST_PICTURES = 200;
// Each prefix is compared with every file, on the main thread.
const MOST_PREFIXES = 200;
const MOST_WARNINGS = 10;
const MISSING = 'It is missing. Put it beside the story, in its folder or zip.';

// The playground loads every story again whenever one is saved.
const shrunkCache = new LRUCache<string, Uint8Array>({ maxSize: 8_000_000, sizeCalculation: ({ length }) => length });

/** Finds and shrinks the pictures that a compiled story shows. One that cannot be shown is a warning, as is one past `mostPixels` in all. */
export async function readPictures(
  story: Story,
  wanted: WantedPicture[],
  mostPixels = Infinity,
): Promise<{ pictures: Picture[]; warnings: Problem[] }> {
  const messages: string[] = [];
  const warn = (path: string, why: string): void =>
    void messages.push(`The picture "${shorten(path, 100)}" is not shown. ${why}`);
  const paths = new Map<string, WantedPicture>();
  // Listed only if needed, and a failure is ignored: a story that is one file may be in a folder of any size.
  const files = wanted.length > 0 ? await story.tree.list().catch(() => []) : [];
  const named = new Map(files.filter((file) => PICTURE_FILE.test(file)).map((file) => [pictureName(file), file]));

  let prefixes = 0;
  for (const picture of wanted) {
    const { path, isPrefix, error } = picture;
    if (error) warn(path, error);
    else if (isPrefix) {
      const isSearched = ++prefixes <= MOST_PREFIXES;
      const matches = isSearched ? beginningWith(pictureName(path), story.base, named) : [];
      if (matches.length === 0) warn(`${path}…`, isSearched ? MISSING : `Use logic in ${MOST_PREFIXES} paths at most.`);
      for (const match of matches) paths.set(match, { path: match });
    } else if (path) paths.set(pictureName(path), picture);
    if (paths.size > MOST_PICTURES) break;
  }
  if (paths.size > MOST_PICTURES) messages.push(`Only the first ${MOST_PICTURES} pictures are shown. Use fewer.`);

  const pictures: Picture[] = [];
  // A separate pool, so that no player's map waits behind these pictures.
  let workers = createWorkers();
  let [spent, held] = [0, 0];
  async function shrinkWithinBudget(bytes: Uint8Array): Promise<Uint8Array | string> {
    const pixels = countPixels(bytes);
    if (typeof pixels === 'string') return pixels;
    if (spent + pixels > mostPixels)
      return `An upload's pictures may have ${mostPixels / 1e6} million pixels in all. Scale them down to 1,024 a side.`;
    spent += pixels;
    // The collector cannot see what a decoded picture holds, and lets it pile up. Ending the thread frees it.
    if ((held += pixels) > MOST_PIXELS) {
      await workers.close();
      [workers, held] = [createWorkers(), pixels];
    }
    return shrinkOnce(bytes, workers);
  }
  try {
    for (const [name, { path, bytes }] of [...paths].slice(0, MOST_PICTURES)) {
      const read = bytes ?? (await readPicture(story, path, named));
      const shrunk = typeof read === 'string' ? read : await shrinkWithinBudget(read);
      if (typeof shrunk === 'string') warn(path, shrunk);
      else pictures.push({ name, bytes: shrunk });
    }
  } finally {
    await workers.close();
  }
  const omitted = messages.splice(MOST_WARNINGS).length;
  if (omitted > 0) messages.push(`More pictures are not shown: ${omitted}.`);
  return { pictures, warnings: messages.map((message) => ({ file: story.sources.file, message, warning: true })) };
}

/** A path that is completed in play may name any picture that starts with its prefix. */
function beginningWith(prefix: string, base: string, named: Map<string, string>): string[] {
  const folder = pictureName(`${base}/`);
  return [...named.keys()].flatMap((name) => {
    if (name.startsWith(folder + prefix)) return name.slice(folder.length);
    const at = prefix ? `/${name}`.indexOf(`/${prefix}`) : -1;
    return at < 0 ? [] : name.slice(at);
  });
}

async function readPicture(
  { tree, base }: Story,
  path: string,
  named: Map<string, string>,
): Promise<Uint8Array | string> {
  if (!PICTURE_FILE.test(path)) return 'Name a .png, .jpg, .gif or .webp file.';
  const beside = posix.join(base, path.replaceAll('\\', '/'));
  // A project often keeps its pictures in the folder of its web export.
  const ending = `/${pictureName(path)}`;
  const file = named.get(pictureName(beside)) ?? [...named].find(([name]) => `/${name}`.endsWith(ending))?.[1];
  return tree
    .read(file ?? beside, MAX_ZIP_BYTES)
    .catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? MISSING : explainReadError(error)));
}

async function shrinkOnce(bytes: Uint8Array, workers: Workers): Promise<Uint8Array | string> {
  const key = createHash('sha256').update(bytes).digest('hex');
  const shrunk = shrunkCache.get(key) ?? (await workers.run('shrink', bytes, ''));
  if (typeof shrunk !== 'string') shrunkCache.set(key, shrunk);
  return shrunk;
}
