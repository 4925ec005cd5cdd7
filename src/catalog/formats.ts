import { extname } from 'node:path';

export const MAX_FILE_BYTES: number = 4 * 2 ** 20;
export const MAX_ZIP_BYTES: number = 10 * 2 ** 20;

export const STORY_FILE: RegExp = /\.(?:ink|(?:ink\.)?(?:json|js)|zip|html?|twee|tw)$/i;
export const PICTURE_FILE: RegExp = /\.(?:png|jpe?g|gif|webp)$/i;
export const ZIP_FILE: RegExp = /\.zip$/i;

const TAKEN =
  "Parlor reads .ink, compiled .json, Inky's story.js, Twine's .html, .twee and .tw, and a .zip or folder that holds one.";

const OTHERS: [ending: RegExp, what: string][] = [
  [/^(?:rar|7z|tar|t?gz|bz2|xz)$/, 'an archive, but not a zip'],
  [/^(?:z[1-8]|[zg]?blorb|blb|ulx|ni|inf|i7x)$/, 'an Inform story'],
  [/^(?:t3|gam)$/, 'a TADS story'],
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

/** What was read holds no story at all, as opposed to a broken one. */
export class NoStory extends Error {
  constructor(what: string) {
    super(`${what} ${TAKEN}`);
  }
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

/** Inky's story.js is one assignment of the compiled story, so that is cut out and nothing is run. */
export function jsonInScript(text: string): string | undefined {
  const [assignment] = /^[^{]{0,2000}=\s{0,200}(?=\{\s*["']?inkVersion["']?\s*:\s*\d+\s*,)/.exec(text) ?? [];
  return assignment && text.slice(assignment.length, text.lastIndexOf('}') + 1);
}

export function isTwinePage(text: string): boolean {
  return /<tw-storydata|id="store-?area"/i.test(text);
}

/** The text that the compiler takes. */
export function storyIn(name: string, text: string): string {
  if (/\.html?$/i.test(name) && !isTwinePage(text)) {
    throw new NoStory(
      /\bink(?:-full)?(?:\.min)?\.js/.test(text)
        ? 'It is the page of an ink web export, whose story is in a .js file beside it.'
        : 'It is a web page that holds no Twine story.',
    );
  }
  const story = /\.js$/i.test(name) ? jsonInScript(text) : text;
  if (story === undefined)
    throw new NoStory('It is JavaScript with no story in it. The story of a web export begins "var storyContent".');
  return story;
}
