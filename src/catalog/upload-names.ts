import type { Upload } from '../storage/uploads.js';
import { STORY_FILE } from './formats.js';
import type { Entry } from './index.js';
import { MAX_ID_LENGTH, prettify } from './load.js';

interface FileNames {
  original: string;
  /** As Discord passes it on. */
  stripped: string;
}

/** A file's name as a story id; empty if it has no letter or digit. */
export function slugOf(fileName: string): string {
  return cut(hyphenate(fileName, /[^\p{L}\p{M}\p{N}]+/gu), MAX_ID_LENGTH);
}

/** Gives a story the id of the upload that it is a new version of, or else an id that no other story has. */
export function nameUpload(
  story: Entry,
  names: FileNames,
  uploads: Upload[],
  shared: Entry[],
): Omit<Upload, 'editionHash'> {
  // Unlike an id, this is never cut and keeps symbols, so that it tells files apart.
  const sourceName = hyphenate(names.original, /[\p{P}\p{Z}\s]+/gu);
  const isUntitled = story.title === prettify(story.id);
  // The earliest uploads have no source name, and were given their ids from the stripped one.
  const seemsEarlier = ({ id, title }: Upload): boolean =>
    id === story.id
      ? id.length < MAX_ID_LENGTH - 1 || id === sourceName || title === story.title
      : id === slugOf(names.stripped) && title === story.title;

  const earlier =
    uploads.find((upload) => upload.sourceName === sourceName) ??
    uploads.find((upload) => !upload.sourceName && seemsEarlier(upload));
  const id = earlier?.id ?? freeId(story.id, [...uploads, ...shared]);
  return { ...story, id, sourceName, title: isUntitled ? prettify(id) : story.title };
}

function freeId(wanted: string, others: Entry[]): string {
  const taken = new Set(others.map(({ id }) => id.toLowerCase()));
  let id = wanted;
  for (let n = 2; taken.has(id); n++) id = `${cut(wanted, MAX_ID_LENGTH - `-${n}`.length)}-${n}`;
  return id;
}

function hyphenate(fileName: string, gaps: RegExp): string {
  return fileName
    .replace(STORY_FILE, '')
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
