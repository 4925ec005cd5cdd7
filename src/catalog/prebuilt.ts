import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { packagePath } from '../paths.js';
import type { CompileResult, StorySources } from '../sandbox/jobs.js';

export function hashSources({ kind, file, includes, content }: StorySources): string {
  return createHash('sha256')
    .update(JSON.stringify([kind, file, includes]))
    .update(content)
    .digest('hex');
}

/** Where the build leaves a built-in story. It is named after its sources, so an edit never finds a stale one. */
export function prebuiltPath(sources: StorySources): string {
  return packagePath('dist', 'stories', `${hashSources(sources)}.json`);
}

/** Gives undefined if the story has changed since the build. */
export function readPrebuilt(sources: StorySources): Promise<CompileResult | undefined> {
  return readFile(prebuiltPath(sources), 'utf8')
    .then((json) => JSON.parse(json) as CompileResult)
    .catch(() => undefined);
}
