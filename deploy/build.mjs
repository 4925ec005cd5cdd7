// Builds dist/. With no argument, both parts; otherwise `bot` or `page`.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

// Only the page runs these, from its bundle.
const PAGE_SOURCES = ['page', 'composer'].map((name) => join('src', 'playground', name));

function filesIn(folders) {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

const PARTS = {
  // File for file, because worker threads and the story process are started by their paths.
  bot: {
    folders: ['dist/commands', 'dist/src', 'dist/stories'],
    after: async () => (await import('./stories.mjs')).buildStories(),
    options: {
      entryPoints: filesIn(['commands', 'src']).filter(
        (file) => file.endsWith('.ts') && !PAGE_SOURCES.some((folder) => file.startsWith(join(folder, '/'))),
      ),
      outdir: 'dist',
      outbase: '.',
      format: 'esm',
      platform: 'node',
      target: 'node20',
    },
  },
  page: {
    folders: ['dist/page'],
    options: { entryPoints: ['src/playground/page/main.tsx'], outdir: 'dist/page', bundle: true, minify: true },
  },
};

for (const { folders, options, after } of process.argv[2] ? [PARTS[process.argv[2]]] : Object.values(PARTS)) {
  const { metafile } = await build({ ...options, metafile: true, logLevel: 'warning' });
  const outputs = [...Object.keys(metafile.outputs), ...((await after?.()) ?? [])];
  // Pruned, not emptied first: a running bot loads some of its files late.
  const built = new Set(outputs.map((file) => resolve(file)));
  for (const file of filesIn(folders)) if (!built.has(resolve(file))) rmSync(file, { force: true });
}
