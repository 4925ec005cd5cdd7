// Builds dist/. With no argument, both parts; otherwise `bot` or `page`.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { copyFonts, copyQuickJs, writeLicenses } from './third-party.mjs';

// npm leaves development dependencies out of a global install from git, and under --omit=dev. A checkout that
// has been updated may lack a new one.
const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (Object.keys(devDependencies).some((name) => !existsSync(join('node_modules', name)))) {
  const install = existsSync('node_modules/esbuild') ? ['install', '--no-save'] : ['ci'];
  const here = ['--global=false', '--location=project', '--prefix=.'];
  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync(process.execPath, [process.env.npm_execpath, ...install, '--include=dev', ...here, ...quiet], {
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
  'features/artwork/icons',
  'pictures/portrait',
];

function filesIn(folders) {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

// package.json's `dependencies` are installed with Parlor. Every other package is bundled, which is smaller and loads faster.
// discord.js must stay a dependency: it finds its cache limits by class names, which bundling changes.
const FOR_NODE = {
  bundle: true,
  outdir: 'dist',
  outbase: '.',
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Minified for a smaller install. Names stay for stack traces, and lines are short since a crash prints one.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};
// Bundled CommonJS packages load Node's own modules with `require`, which an ES module lacks.
const DEFINE_REQUIRE = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

/** QuickJS is given the parser games' guest as text. Returns what went into it. */
async function bundleGuest() {
  const options = { bundle: true, minifyWhitespace: true, minifySyntax: true, write: false, metafile: true };
  const { outputFiles, metafile } = await build({ ...options, entryPoints: ['src/games/parser/guest/index.ts'] });
  writeFileSync(
    'src/games/parser/guest-code.js',
    `export const GUEST_CODE = ${JSON.stringify(outputFiles[0].text)};\n`,
  );
  return Object.keys(metafile.inputs);
}

const PARTS = {
  bot: {
    folders: ['dist/artwork', 'dist/commands', 'dist/fonts', 'dist/src', 'dist/stories'],
    bundles: [
      {
        ...FOR_NODE,
        entryPoints: ENTRIES.map((name) => `src/${name}.ts`),
        external: Object.keys(dependencies),
        banner: { js: DEFINE_REQUIRE },
        splitting: true,
        // One folder deep, where src/paths.ts expects to be.
        chunkNames: 'src/[name]-[hash]',
      },
      // Libraries and all, since the story process may read nothing else. Split, so that it loads only what its job needs.
      { ...FOR_NODE, entryPoints: ['src/sandbox/child-main.ts'], splitting: true, chunkNames: 'src/child-[hash]' },
    ],
    before: bundleGuest,
    licenses: 'dist/src/LICENSES.txt',
    after: async () => [
      ...copyFonts(),
      copyQuickJs(),
      ...(await (await import('./stories.mjs')).buildStories()),
      ...(await import('./artwork.mjs')).buildArtwork(),
    ],
  },
  page: {
    folders: ['dist/page'],
    licenses: 'dist/page/LICENSES.txt',
    bundles: [{ entryPoints: ['src/playground/page/main.tsx'], outdir: 'dist/page', bundle: true, minify: true }],
  },
};

for (const { folders, bundles, licenses, before, after } of process.argv[2]
  ? [PARTS[process.argv[2]]]
  : Object.values(PARTS)) {
  const inputs = (await before?.()) ?? [];
  const results = await Promise.all(bundles.map((each) => build({ ...each, metafile: true, logLevel: 'warning' })));
  const listed = (key) => results.flatMap(({ metafile }) => Object.keys(metafile[key]));
  writeLicenses(licenses, [...inputs, ...listed('inputs')]);
  const outputs = [...listed('outputs'), licenses, ...((await after?.()) ?? [])];
  // Pruned, not emptied first: a running bot loads some of its files late.
  const built = new Set(outputs.map((file) => resolve(file)));
  for (const file of filesIn(folders)) if (!built.has(resolve(file))) rmSync(file, { force: true });
}
