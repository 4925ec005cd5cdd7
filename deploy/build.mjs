// Builds dist/. With no argument, both parts; otherwise `bot` or `page`.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

// npm leaves development dependencies out of a global install from git, and under --omit=dev.
if (!existsSync('node_modules/esbuild')) {
  const here = ['--global=false', '--location=project', '--prefix=.'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync(process.execPath, [process.env.npm_execpath, 'ci', '--include=dev', ...here, ...quiet], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
const { build } = await import('esbuild');
await import('./message-ids.mjs');

// What is loaded by its path: the executable, the worker threads, and what the build and tests call.
const ENTRIES = [
  'cli/main',
  'workers/jobs',
  'catalog/load',
  'catalog/prebuilt',
  'cli/connect',
  'sandbox/index',
  'sandbox/jobs',
];

function filesIn(folders) {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

// Bundled, because Node spends longer on finding and linking a small module than on running it.
const BUNDLED = [
  '@fluent/bundle',
  'dataloader',
  'p-queue',
  'entities',
  'htmlparser2',
  'inkjs',
  'kysely',
  'lru-cache',
  'zod',
];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const FOR_NODE = { bundle: true, outdir: 'dist', outbase: '.', format: 'esm', platform: 'node', target: 'node20' };

const PARTS = {
  bot: {
    folders: ['dist/commands', 'dist/src', 'dist/stories'],
    bundles: [
      {
        ...FOR_NODE,
        entryPoints: ENTRIES.map((name) => `src/${name}.ts`),
        external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
        splitting: true,
        // One folder deep, where src/paths.ts expects to be.
        chunkNames: 'src/[name]-[hash]',
      },
      // One file, libraries and all: a player waits for the story process to start, and it needs to read nothing else.
      { ...FOR_NODE, entryPoints: ['src/sandbox/child-main.ts'] },
    ],
    after: async () => (await import('./stories.mjs')).buildStories(),
  },
  page: {
    folders: ['dist/page'],
    bundles: [{ entryPoints: ['src/playground/page/main.tsx'], outdir: 'dist/page', bundle: true, minify: true }],
  },
};

for (const { folders, bundles, after } of process.argv[2] ? [PARTS[process.argv[2]]] : Object.values(PARTS)) {
  const results = await Promise.all(bundles.map((each) => build({ ...each, metafile: true, logLevel: 'warning' })));
  const outputs = [...results.flatMap(({ metafile }) => Object.keys(metafile.outputs)), ...((await after?.()) ?? [])];
  // Pruned, not emptied first: a running bot loads some of its files late.
  const built = new Set(outputs.map((file) => resolve(file)));
  for (const file of filesIn(folders)) if (!built.has(resolve(file))) rmSync(file, { force: true });
}
