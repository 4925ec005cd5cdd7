import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readStoryFiles } from './sources.js';

const POLL_MS = 300;

/**
 * Calls `onChange` whenever one of the stories, or a file that it includes, is saved. Polls, because many editors
 * save by replacing the file, which ends a native watch. Returns a function that stops it.
 */
export async function watchStories(files: string[], onChange: () => Promise<void>): Promise<() => void> {
  let paths = await withIncludes(files);
  let seen = await stamp(paths);
  let isStopped = false;

  async function poll(): Promise<void> {
    while (!isStopped) {
      await sleep(POLL_MS, undefined, { ref: false });
      if (isStopped || (await stamp(paths)) === seen) continue;
      paths = await withIncludes(files);
      seen = await stamp(paths);
      await onChange();
    }
  }
  void poll();
  return () => void (isStopped = true);
}

async function withIncludes(files: string[]): Promise<string[]> {
  const includesOf = async (file: string): Promise<string[]> => {
    const read = await readStoryFiles(file).catch(() => undefined);
    return read?.sources.includes.map(({ name }) => resolve(dirname(file), name)) ?? [];
  };
  return [...files, ...(await Promise.all(files.map(includesOf))).flat()];
}

async function stamp(paths: string[]): Promise<string> {
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return stats.map((each) => `${each?.mtimeMs} ${each?.size}`).join();
}
