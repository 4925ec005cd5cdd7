import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { KINDS } from '../src/games/index.js';
import { packagePath } from '../src/paths.js';
import { MODES } from '../src/sessions/modes/index.js';

const PURE = ['games', 'engine', 'pingpong', 'primes', 'text'];
// A folder may import only from itself and those after it.
const ORDER = [
  'cli',
  'commands',
  'discord',
  'sessions',
  'catalog',
  'sandbox',
  'workers',
  'pictures',
  'storage',
  ...PURE,
  'locales',
  'paths',
  'queue',
];

const sources = ['commands', 'src'].flatMap((top) =>
  readdirSync(packagePath(top), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ path: join(top, name), text: readFileSync(packagePath(top, name), 'utf8') })),
);
const folderOf = (path: string) => path.split(/[\\/.]/)[path.startsWith('src') ? 1 : 0];

function mayImport(from: string, to: string) {
  if (from === 'playground') return ['playground', 'locales', 'paths', ...PURE].includes(to);
  if (to === 'playground') return from === 'cli';
  return ORDER.includes(from) && ORDER.indexOf(to) >= ORDER.indexOf(from);
}

it('imports run one way, type imports too, and only the executable knows the playground', () => {
  const wrong = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\(?\s?)'(\.[^']+)'/g)]
      .map(([, target]) => join(dirname(path), target))
      .filter((target) => !mayImport(folderOf(path), folderOf(target)))
      .map((target) => `${path} -> ${target}`),
  );
  expect(wrong).toEqual([]);
});

it.each([
  ['mode', 'src/sessions/modes', MODES],
  ['kind', 'src/games', KINDS],
])('a %s is compared by name only in %s', (what, home, registry) => {
  const name = `(?:'(?:${Object.keys(registry).join('|')})'|[A-Z_]+\\b)`;
  const comparing = new RegExp(`\\b${what} [!=]== ${name}|${name}\\]\\.includes\\([\\w.]*\\b${what}\\)`);
  const elsewhere = sources.filter(({ path }) => !path.startsWith(join(home)));
  expect(elsewhere.filter(({ text }) => comparing.test(text)).map(({ path }) => path)).toEqual([]);
});

it('the pure folders use no Discord, database, files, clock or Math.random', () => {
  const pure = sources.filter(({ path }) => PURE.includes(folderOf(path)));
  const impure =
    /from '(?:discord\.js|kysely|node:(?!path|util))|Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/;
  expect(pure.length).toBeGreaterThan(0);
  expect(pure.filter(({ text }) => impure.test(text)).map(({ path }) => path)).toEqual([]);
});
