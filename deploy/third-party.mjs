// Puts other people's files into dist/, and the licences that must ship with them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The fonts that src/pictures/canvas.ts registers, by their @fontsource package.
const FONTS = {
  alegreya: [
    'alegreya-latin-700-normal.woff2',
    ...['latin', 'latin-ext', 'cyrillic'].map((subset) => `alegreya-${subset}-500-italic.woff2`),
  ],
  inter: ['inter-latin-500-normal.woff2', 'inter-cyrillic-500-normal.woff2'],
};

/** Returns the paths of the copies. */
export function copyFonts() {
  mkdirSync('dist/fonts', { recursive: true });
  return Object.entries(FONTS).flatMap(([family, files]) => {
    const copy = (from, name) => {
      writeFileSync(join('dist/fonts', name), readFileSync(join('node_modules/@fontsource', family, from)));
      return join('dist/fonts', name);
    };
    return [copy('LICENSE', `${family}-LICENSE.txt`), ...files.map((file) => copy(join('files', file), file))];
  });
}

/** QuickJS looks for its WebAssembly beside the bundle that it is in. Returns the path of the copy. */
export function copyQuickJs() {
  const copy = 'dist/src/emscripten-module.wasm';
  writeFileSync(copy, readFileSync('node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm'));
  return copy;
}

/** Writes the licence of every package in the bundled `inputs`. Notices inside their code stay in the bundles. */
export function writeLicenses(destination, inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    // Some packages name their licence and ship no copy of it.
    if (texts.length === 0) texts.push(`See https://spdx.org/licenses/${license}.html`);
    return [`===== ${name} ${version} (${license}) =====`, ...texts].join('\n\n');
  });
  writeFileSync(destination, `The code in this folder includes these packages.\n\n${notices.join('\n\n')}\n`);
}
