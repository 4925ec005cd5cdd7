import type { Upload } from '../storage/uploads.js';
import { shorten } from '../text/cut.js';
import { stemOf } from './formats.js';
import type { Entry } from './index.js';
import { MAX_ID_LENGTH, prettify } from './load.js';

const LONGEST_TITLE = 100;
// Default names, which many different stories have. Used as ids, they would make one story replace another.
const COMMON_NAME = /^(?:story|main|index|game|archive|export|web|ink|src|untitled)?$/;

interface FileNames {
  original: string;
  /** What `tellingName` gave. */
  telling?: string | undefined;
  /** As Discord passes it on. */
  stripped: string;
}

/** A file's name as a story id; empty if it has no letter or digit. */
export function slugOf(fileName: string): string {
  return cut(hyphenate(fileName, /[^\p{L}\p{M}\p{N}]+/gu), MAX_ID_LENGTH);
}

/** The first of these that says which story it is: its file's name, its title, or a name in its path inside a zip. */
export function tellingName(fileName: string, title: string, path: string): string | undefined {
  return [fileName, title, ...path.split('/').reverse()].find(isTelling);
}

export function isTelling(name: string): boolean {
  return !COMMON_NAME.test(slugOf(name));
}

/** Gives a story the id of the upload that it is a new version of, or else an id that no other story has. */
export function nameUpload(
  story: Entry,
  names: FileNames,
  uploads: Upload[],
  shared: Entry[],
): Omit<Upload, 'editionHash'> {
  // Unlike an id, this is never cut and keeps symbols, so that it tells files apart.
  const simplify = (name: string): string => hyphenate(name, /[\p{P}\p{Z}\s]+/gu);
  const name = names.telling ?? names.original;
  const sourceName = simplify(name);
  const isUntitled = story.title === prettify(story.id);
  // The earliest uploads have no source name, and were given their ids from the stripped one.
  const seemsEarlier = ({ id, title }: Upload): boolean =>
    id === story.id
      ? id.length < MAX_ID_LENGTH - 1 || id === sourceName || title === story.title
      : id === slugOf(names.stripped) && title === story.title;

  const earlier =
    uploads.find((upload) => upload.sourceName === sourceName) ??
    // An upload from a release that kept a default name such as story.ink instead of using the title.
    uploads.find((upload) => upload.sourceName === simplify(names.original) && upload.title === story.title) ??
    uploads.find((upload) => !upload.sourceName && seemsEarlier(upload));
  const id = earlier?.id ?? freeId(story.id, [...uploads, ...shared]);
  const defaultTitle = shorten(prettify(id === story.id ? stemOf(name) : id), LONGEST_TITLE);
  return { ...story, id, sourceName, title: isUntitled ? defaultTitle : story.title };
}

function freeId(wanted: string, others: Entry[]): string {
  const taken = new Set(others.map(({ id }) => id.toLowerCase()));
  let id = wanted;
  for (let n = 2; taken.has(id); n++) id = `${cut(wanted, MAX_ID_LENGTH - `-${n}`.length)}-${n}`;
  return id;
}

function hyphenate(fileName: string, gaps: RegExp): string {
  return stemOf(fileName)
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .toLowerCase()
    .replace(gaps, '-')
    .replace(/^-|-$/g, '');
}

function cut(slug: string, length: number): string {
  return slug.slice(0, length).replace(/(?:-|\p{Cs})$/u, '');
}
