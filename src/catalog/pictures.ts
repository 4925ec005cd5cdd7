import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { asAddress, findPictureTags, isAddress, pictureName } from '../games/ink/picture.js';
import type { Problem } from '../games/ink/problem.js';
import type { Picture } from '../games/index.js';
import { shorten } from '../text/cut.js';
import { createWorkers, type Workers } from '../workers/index.js';
import { MAX_ZIP_BYTES, PICTURE_FILE } from './formats.js';
import { explainFileError, type Story } from './sources.js';

const MOST_PICTURES = 200;
// Each is compared with every file, on the main thread.
const MOST_PREFIXES = 200;
const MOST_WARNINGS = 10;
const MISSING = 'It is missing. Put it beside the story, in its folder or zip.';
const BAD_ADDRESS = 'Give a whole https address.';
const CUT_ADDRESS = 'Give a whole https address. In ink, // starts a comment, so write https:\\/\\/example.com/a.png';

// The playground loads every story again whenever one is saved.
const remembered = new LRUCache<string, Uint8Array>({ maxSize: 8_000_000, sizeCalculation: ({ length }) => length });

/** Finds and shrinks the pictures that a compiled story shows. One that cannot be shown is a warning. */
export async function readPictures(
  story: Story,
  compiledText: string,
): Promise<{ pictures: Picture[]; warnings: Problem[] }> {
  const messages: string[] = [];
  const warn = (path: string, why: string): void =>
    void messages.push(`The picture "${shorten(path, 100)}" is not shown. ${why}`);
  const paths = new Map<string, string>();
  const tags = findPictureTags(compiledText);
  // A story that is one file may lie in a folder of any size.
  const files = tags.length > 0 ? await story.tree.list().catch(() => []) : [];
  const named = new Map(files.filter((file) => PICTURE_FILE.test(file)).map((file) => [pictureName(file), file]));

  let prefixes = 0;
  for (const { path, isPrefix } of tags) {
    if (isAddress(path)) {
      if (!isPrefix && !asAddress(path)) warn(path, path.endsWith(':') ? CUT_ADDRESS : BAD_ADDRESS);
    } else if (isPrefix) {
      const isSought = ++prefixes <= MOST_PREFIXES;
      const matches = isSought ? beginningWith(pictureName(path), story.base, named) : [];
      if (matches.length === 0) warn(`${path}…`, isSought ? MISSING : `Use logic in ${MOST_PREFIXES} paths at most.`);
      for (const match of matches) paths.set(match, match);
    } else if (path) paths.set(pictureName(path), path);
    if (paths.size > MOST_PICTURES) break;
  }
  if (paths.size > MOST_PICTURES) messages.push(`Only the first ${MOST_PICTURES} pictures are shown. Use fewer.`);

  const pictures: Picture[] = [];
  // A thread of their own, so that no player's map waits behind them.
  const workers = createWorkers();
  try {
    for (const [name, path] of [...paths].slice(0, MOST_PICTURES)) {
      const shrunk = await readPicture(story, path, named, workers);
      if (typeof shrunk === 'string') warn(path, shrunk);
      else pictures.push({ name, bytes: shrunk });
    }
  } finally {
    await workers.close();
  }
  const untold = messages.splice(MOST_WARNINGS).length;
  if (untold > 0) messages.push(`More pictures are not shown: ${untold}.`);
  return { pictures, warnings: messages.map((message) => ({ file: story.sources.file, message, warning: true })) };
}

/** A tag with logic in it may come to name any picture that begins as it does. */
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
  workers: Workers,
): Promise<Uint8Array | string> {
  if (!PICTURE_FILE.test(path)) return 'Name a .png, .jpg, .gif or .webp file.';
  const beside = posix.join(base, path.replaceAll('\\', '/'));
  // A project often keeps its pictures in the folder of its web export.
  const ending = `/${pictureName(path)}`;
  const file = named.get(pictureName(beside)) ?? [...named].find(([name]) => `/${name}`.endsWith(ending))?.[1];
  const bytes = await tree
    .read(file ?? beside, MAX_ZIP_BYTES)
    .catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? MISSING : explainFileError(error)));
  if (typeof bytes === 'string') return bytes;

  const key = createHash('sha256').update(bytes).digest('hex');
  const shrunk = remembered.get(key) ?? (await workers.run('shrink', bytes, ''));
  if (typeof shrunk !== 'string') remembered.set(key, shrunk);
  return shrunk;
}
