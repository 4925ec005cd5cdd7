import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../src/files/paths.js';

const PURE = ['adventure', 'pingpong', 'primes', 'text'];
// A folder may import only from its own layer and those after it.
const LAYERS = [
  ['cli'],
  ['commands'],
  ['discord'],
  ['library', 'runner', 'pictures', 'workers', 'sessions'],
  ['storage'],
  ['files'],
  PURE,
];

const sources = ['commands', 'src'].flatMap((top) =>
  readdirSync(packagePath(top), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ path: join(top, name), text: readFileSync(packagePath(top, name), 'utf8') })),
);
const folderOf = (path: string) => path.split(/[\\/]/)[path.startsWith('src') ? 1 : 0];
const layerOf = (path: string) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

it('imports run one way, and only the executable knows the playground', () => {
  const wrong = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, target]) => relative('.', join(dirname(path), target)))
      .filter((target) => {
        if (folderOf(path) === 'playground')
          return folderOf(target) !== 'playground' && layerOf(target) < LAYERS.length - 2;
        return folderOf(target) === 'playground' ? folderOf(path) !== 'cli' : layerOf(target) < layerOf(path);
      })
      .map((target) => `${path} -> ${target}`),
  );
  expect(wrong).toEqual([]);
});

it('the pure folders use no Discord, database, files, clock or Math.random', () => {
  const pure = sources.filter(({ path }) => PURE.includes(folderOf(path)));
  const impure = /from '(?:discord\.js|kysely|node:)|Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/;
  expect(pure.length).toBeGreaterThan(0);
  expect(pure.filter(({ text }) => impure.test(text)).map(({ path }) => path)).toEqual([]);
});
