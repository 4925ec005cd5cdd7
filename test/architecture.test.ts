import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../src/paths.js';

const CORE = ['discord', 'sessions', 'catalog', 'sandbox', 'workers', 'pictures', 'storage'];
const PURE = ['games', 'engine', 'pingpong', 'primes', 'text'];
// A folder may import only from itself and those after it.
const ORDER = ['cli', 'commands', 'features', ...CORE, ...PURE, 'locales', 'paths', 'queue'];

const withoutEnding = (path: string) => path.replace(/(\.d)?\.[jt]sx?$/, '');
const files = ['commands', 'src'].flatMap((top) =>
  readdirSync(packagePath(top), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => {
      const path = withoutEnding(posix.join(top, name.replaceAll('\\', '/')));
      const text = readFileSync(packagePath(top, name), 'utf8');
      const named = [...text.matchAll(/(?:from |import\(?\s?)'([^']+)'/g)].map(([, target]) => target);
      const imports = named.map((each) => (each[0] === '.' ? withoutEnding(posix.join(path, '..', each)) : each));
      return { path, text, imports };
    }),
);
const edges = files.flatMap(({ path, imports }) =>
  imports.filter((to) => /^(src|commands)\//.test(to)).map((to) => ({ from: path, to })),
);
const folderOf = (path: string) => path.split('/')[path.startsWith('src') ? 1 : 0];
const featureOf = (path: string) => /^src\/features\/([^/]+)\//.exec(path)?.[1];
const breaking = (isWrong: (from: string, to: string) => unknown) =>
  edges.filter(({ from, to }) => isWrong(from, to)).map(({ from, to }) => `${from} -> ${to}`);

function mayImport(from: string, to: string) {
  if (from === 'playground') return ['playground', 'locales', 'paths', 'queue', ...PURE].includes(to);
  if (to === 'playground') return from === 'cli';
  return ORDER.includes(from) && ORDER.indexOf(to) >= ORDER.indexOf(from);
}

it('imports run one way, type imports too, so the core knows no feature', () => {
  expect(edges.length).toBeGreaterThan(1000);
  expect(breaking((from, to) => !mayImport(folderOf(from), folderOf(to)))).toEqual([]);
});

it('the core reaches games only through their list', () => {
  expect(breaking((from, to) => CORE.includes(folderOf(from)) && /^src\/games\/.+\//.test(to))).toEqual([]);
});

it("a feature uses only another's index, and never the list of features", () => {
  const isOthers = (from: string, to: string) => folderOf(to) === 'features' && featureOf(to) !== featureOf(from);
  const isIndex = (to: string) => to === `src/features/${featureOf(to)}/index`;
  expect(breaking((from, to) => featureOf(from) && isOthers(from, to) && !isIndex(to))).toEqual([]);
});

it.each(['rally', 'raid', 'guest-book', 'manor', 'parser', 'privacy', 'pingpong', 'primes'])(
  'nothing but its command and the list of features imports %s',
  (name) => {
    const allowed = ['src/features/index', `commands/${name}`];
    expect(edges.some(({ to }) => featureOf(to) === name)).toBe(true);
    expect(
      breaking((from, to) => featureOf(to) === name && featureOf(from) !== name && !allowed.includes(from)),
    ).toEqual([]);
  },
);

it('there is no import cycle, types included', () => {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  const done = new Set<string>();
  const cycles: string[] = [];
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(' -> '));
    else if (!done.has(path)) for (const next of importsOf.get(path) ?? []) visit(next, [...trail, path]);
    done.add(path);
  };
  for (const { path } of files) visit(path, []);
  expect(cycles).toEqual([]);
});

it('no folder has more than about 20 files side by side', () => {
  const folders = files.map(({ path }) => posix.dirname(path));
  expect([...new Set(folders)].filter((one) => folders.filter((other) => other === one).length > 22)).toEqual([]);
});

it('the pure folders use no Discord, database, files, clock or Math.random', () => {
  const pure = files.filter(({ path }) => PURE.includes(folderOf(path)));
  const isImpure = ({ text, imports }) =>
    imports.some((name) => /^(discord\.js|kysely|node:(?!path$|util$))/.test(name)) ||
    /Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/.test(text);
  expect(pure.length).toBeGreaterThan(0);
  expect(pure.filter(isImpure).map(({ path }) => path)).toEqual([]);
});
