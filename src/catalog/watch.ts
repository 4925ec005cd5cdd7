import type { Stats } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { PICTURE_FILE, STORY_FILE, ZIP_FILE } from './formats.js';
import { readStoryFiles } from './sources.js';
import { HIDDEN } from './tree.js';

const POLL_MS = 300;

/** Calls `onChange` whenever a story, a file that it includes or one in its folder is saved. Returns a function that stops it. */
export async function watchStories(files: string[], onChange: () => Promise<void>): Promise<() => Promise<void>> {
  if (files.length === 0) return () => Promise.resolve();
  let watching = watchFiles(files, reload);
  let isDue = false;
  let isStopped = false;

  function reload(): void {
    if (isDue || isStopped) return;
    isDue = true;
    // The save may have changed which files a story includes, so the watcher is restarted.
    watching = watching.then(async (old) => {
      await old.close();
      isDue = false;
      const watcher = await watchFiles(files, reload);
      await onChange();
      return watcher;
    });
  }

  await watching;
  return async () => {
    isStopped = true;
    await (await watching).close();
  };
}

/** Watches from the stories' folders down, so that an included file is noticed even if its folder is made later. */
async function watchFiles(files: string[], onEvent: () => void): Promise<FSWatcher> {
  // An included file's capitals need not match on macOS and Windows.
  const key = (path: string): string => resolve(path).toLowerCase() + sep;
  const wanted = (await Promise.all(files.map(withParts))).flat().map(key);
  const isInStory = (path: string, stats?: Stats): boolean =>
    (!stats?.isFile() || STORY_FILE.test(path) || PICTURE_FILE.test(path)) &&
    wanted.some(
      (folder) => key(path).startsWith(folder) && !HIDDEN.test(key(path).slice(folder.length).replaceAll(sep, '/')),
    );
  const watcher = watch(
    files.map((file) => dirname(resolve(file))),
    {
      ignored: (path, stats) => !wanted.some((file) => file.startsWith(key(path))) && !isInStory(path, stats),
      ignoreInitial: true,
      // Folders shared with WSL or a container send no events.
      usePolling: true,
      interval: POLL_MS,
    },
  );
  // Errors are ignored: a file that cannot be watched cannot be read either, and loading it reports that.
  watcher.on('all', onEvent).on('error', () => {});
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return watcher;
}

async function withParts(file: string): Promise<string[]> {
  if (ZIP_FILE.test(file) || !STORY_FILE.test(file)) return [file];
  const story = await readStoryFiles(file).catch(() => undefined);
  return [file, ...(story?.parts ?? []).map((part) => resolve(dirname(file), part))];
}
