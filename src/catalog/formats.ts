import { extname } from 'node:path';
import { READERS } from '../games/index.js';

export const PICTURE_FILE: RegExp = /\.(?:png|jpe?g|gif|webp)$/i;
export const ZIP_FILE: RegExp = /\.zip$/i;
export const STORY_FILE: RegExp = anyOf(ZIP_FILE, ...READERS.map(({ endings }) => endings));
/** What is unpacked from a zip. */
export const PROJECT_FILE: RegExp = anyOf(
  STORY_FILE,
  PICTURE_FILE,
  ...READERS.flatMap(({ project }) => project?.part ?? []),
);

/** Files that no kind reads, so that a refusal can name them. */
const OTHERS: [ending: RegExp, what: string][] = [
  [/^(?:rar|7z|tar|t?gz|bz2|xz)$/, 'an archive, but not a zip'],
  [/^(?:ni|inf|i7x|zil)$/, "a parser game's source. Compile it first"],
  [/^(?:quest|aslx)$/, 'a Quest story'],
  [/^rp(?:yc?|a)$/, "part of a Ren'Py game"],
  [/^yarn$/, 'a Yarn Spinner script'],
  [/^tws$/, 'a Twine 1 project'],
  [/^(?:pdf|docx?|odt|rtf|epub|pages)$/, 'a document'],
  [/^(?:txt|md)$/, 'a text file. If it holds ink or Twee, change its ending'],
  [/^(?:png|jpe?g|gif|webp|svg|bmp)$/, 'a picture. Put it beside the story that shows it'],
  [/^(?:mp[34]|ogg|wav|webm|mov)$/, 'a recording'],
  [/^(?:exe|apk|dmg|app)$/, 'a program'],
  [/^css$/, 'a stylesheet'],
];

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

/** A file's name without its ending, or the branch that GitHub adds to a zip's. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)-(?:main|master)(?=\.zip$)/i, '').replace(STORY_FILE, '');
}

/** For a file whose ending is not a story's. */
export function nameOther(name: string): string {
  const ending = extname(name).slice(1).toLowerCase();
  const what = OTHERS.find(([endings]) => endings.test(ending))?.[1];
  return `It is ${what ?? (ending ? `a .${ending} file` : 'a file with no ending')}.`;
}
