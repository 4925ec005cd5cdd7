import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Compiled } from '../games/ink/compile.js';
import { packagePath } from '../paths.js';
import type { Sources } from '../sandbox/jobs.js';

/** Where the build leaves a built-in story. It is named after its text, so an edit never finds a stale one. */
export function prebuiltPath(sources: Sources): string {
  return packagePath('dist', 'stories', `${createHash('sha256').update(JSON.stringify(sources)).digest('hex')}.json`);
}

/** Nothing if the story has changed since the build. */
export function readPrebuilt(sources: Sources): Promise<Compiled | undefined> {
  return readFile(prebuiltPath(sources), 'utf8')
    .then((json) => JSON.parse(json) as Compiled)
    .catch(() => undefined);
}
