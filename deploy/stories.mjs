// Compiles the built-in stories with the bot that has just been built, so that starting it compiles nothing.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { findStories } from '../dist/src/catalog/load.js';
import { prebuiltPath } from '../dist/src/catalog/prebuilt.js';

const STAMP = 'dist/stories/compiler.txt';

/** Compiles only what has changed, and gives every file that belongs in dist/stories. */
export async function buildStories() {
  // The hash of a bundle changes with any code that the compiler runs, inkjs included.
  const { outputFiles } = await build({
    entryPoints: ['src/games/ink/tools.ts'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const [{ hash }] = outputFiles;
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hash) {
    rmSync('dist/stories', { recursive: true, force: true });
    mkdirSync('dist/stories');
    writeFileSync(STAMP, hash);
  }

  const files = [STAMP];
  for (const { sources } of await findStories({}, [])) {
    const file = prebuiltPath(sources);
    files.push(file);
    if (existsSync(file)) continue;
    const { jobs } = await import('../dist/src/sandbox/jobs.js');
    const compile = await jobs.compile({ sources });
    writeFileSync(file, JSON.stringify(compile()));
  }
  return files;
}
