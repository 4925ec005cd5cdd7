import { posix } from 'node:path';
import { skimText } from '../../../text/decode.js';
import { MAX_ZIP_BYTES, type Files } from '../../../engine/stories/reader.js';
import { isTwinePage, jsonInScript, STORY_FILE } from './formats.js';

/** Best first: ink's source has line numbers, and a published Twine page is whole where its Twee may not be. */
const FORMS: { family: 'ink' | 'twine'; ending: RegExp; holdsStory: (text: string) => boolean }[] = [
  { family: 'ink', ending: /\.ink$/i, holdsStory: () => true },
  { family: 'ink', ending: /\.json$/i, holdsStory: (text) => /"inkVersion"\s*:/.test(text) },
  { family: 'ink', ending: /\.js$/i, holdsStory: (text) => jsonInScript(text) !== undefined },
  { family: 'twine', ending: /\.html?$/i, holdsStory: isTwinePage },
  { family: 'twine', ending: /\.(?:twee|tw)$/i, holdsStory: () => true },
];
const [INK, TWEE] = [0, FORMS.length - 1];
const OTHERS_NAMED = 5;

interface Candidate {
  name: string;
  form: number;
  length: number;
  includes: string[];
  /** Which of StoryTitle and StoryData its Twee has. */
  heads: string[];
  /** ink with nothing above its first knot to play, such as a file of functions that the story no longer includes. */
  isLibrary: boolean;
}

export interface MainStory {
  name: string;
  /** The other files of a Twee project. */
  parts: string[];
  warnings: string[];
}

export function includedNames(source: string): string[] {
  return Array.from(withoutComments(source).matchAll(/^[ \t]*INCLUDE(.+)/gm), ([, name = '']) => name.trim());
}

function withoutComments(source: string): string {
  return source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '');
}

function hasOpening(source: string): boolean {
  const [top = ''] = withoutComments(source).split(/^[ \t]*==/m, 1);
  return /^[ \t]*(?!(?:VAR|CONST|LIST|EXTERNAL)\s)\S/m.test(top);
}

/** Picks the story in a zip or folder called `title`. */
export async function findMainStory(files: Files, title: string): Promise<MainStory | undefined> {
  const names = await files.list();
  const found: Candidate[] = [];
  for (const name of names) found.push(...(await inspect(files, name)));

  const included = new Set(found.flatMap(({ includes }) => includes));
  const roots = found.filter(({ name }) => !included.has(name.toLowerCase()));
  // Files that include each other all stay, so that the compiler reports the circle.
  const [main, ...rest] = (roots.length > 0 ? roots : found).sort((a, b) => compare(rank(a, title), rank(b, title)));
  if (!main) return undefined;

  const heads = [main, ...rest].flatMap((each) => each.heads);
  const isProject = main.heads.length > 0 && new Set(heads).size === heads.length;
  if (isProject) {
    const hasScripts = names.some((name) => /\.js$/i.test(name));
    const warnings = hasScripts
      ? ['Its .js files are not run. Play the story through, to see that it needs none.']
      : [];
    return { name: main.name, parts: rest.map(({ name }) => name), warnings };
  }
  // Another form of the same family is taken for an export.
  const others = rest.filter(
    ({ form, isLibrary }) => !isLibrary && (form === main.form || FORMS[form]?.family !== FORMS[main.form]?.family),
  );
  const listed = others.map(({ name }, index) => (index < OTHERS_NAMED ? name : '…')).slice(0, OTHERS_NAMED + 1);
  const several = `There are several stories here. ${main.name} was taken, and not ${listed.join(', ')}. For another, give it alone, or name the zip or folder after it.`;
  return { name: main.name, parts: [], warnings: others.length > 0 ? [several] : [] };
}

async function inspect(files: Files, name: string): Promise<Candidate[]> {
  const form = FORMS.findIndex(({ ending }) => ending.test(name));
  if (form < 0) return [];
  // A file that cannot be read is ranked by its ending. If it is picked, reading it again reports the error.
  const bytes = await files.read(name, MAX_ZIP_BYTES).catch(() => new Uint8Array());
  // A story in the wrong encoding must still be found, so that its author is told how to save it.
  const text = skimText(bytes).replaceAll('\0', '');
  if (!FORMS[form]?.holdsStory(text)) return [];
  const includes = (form === INK ? includedNames(text) : []).map((each) =>
    posix.join(posix.dirname(name), each.replaceAll('\\', '/')).toLowerCase(),
  );
  const heads = form === TWEE ? [...new Set(text.match(/Story(?:Data|Title)\b(?<=^:: *\w+)/gm))] : [];
  const isLibrary = form === INK && text !== '' && !hasOpening(text);
  return [{ name, form, length: text.length, includes, heads, isLibrary }];
}

/** Lower is better, and the first difference decides. */
function rank({ name, form, length, includes, heads, isLibrary }: Candidate, title: string): number[] {
  const stem = (path: string): string => posix.basename(path).replace(STORY_FILE, '').toLowerCase();
  const preferences = [
    heads.length > 0,
    stem(name) === title.toLowerCase(),
    includes.length > 0,
    /^(?:main|story|index)$/.test(stem(name)),
  ];
  return [
    Number(isLibrary),
    form,
    ...preferences.map((isMet) => (isMet ? 0 : 1)),
    name.split('/').length,
    -includes.length,
    -length,
  ];
}

function compare(a: number[], b: number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
}
