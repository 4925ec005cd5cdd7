// `# IMAGE: path` is the tag of Inky's web player.

import { CLEAR } from './common-tags.js';

const TAG = /^\s*image\s*:(.*)$/is;
// In compiled ink a tag lies between "#" and "/#", or before ink 1.1 is one object. Without its end, it holds logic.
const COMPILED_TAG = /"#"(?:,"\^|:") *image *:((?:[^"\\]|\\.)*)"(,"\/#"|\})?/gi;
const MAX_ADDRESS_LENGTH = 2000;

export interface PictureTag {
  /** As its author wrote it. */
  path: string;
  /** The rest is worked out in play. */
  isPrefix: boolean;
}

/** What a turn shows: its last picture since any CLEAR, as an https address or the name that it is stored under. */
export function pictureIn(tags: string[]): string | undefined {
  const last = tags.findLast((tag) => tag === CLEAR || TAG.test(tag));
  const path = TAG.exec(last ?? '')?.[1]?.trim();
  if (!path || path.length > MAX_ADDRESS_LENGTH) return undefined;
  return isAddress(path) ? asAddress(path) : pictureName(path);
}

export function findPictureTags(compiledText: string): PictureTag[] {
  const tags = Array.from(compiledText.matchAll(COMPILED_TAG), ([, json = '', end]) => ({
    path: (JSON.parse(`"${json}"`) as string).trim(),
    isPrefix: !end,
  }));
  return [...new Map(tags.map((tag) => [`${tag.isPrefix}${tag.path}`, tag])).values()];
}

export function pictureName(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^(?:\.{0,2}\/)+/, '')
    .normalize()
    .toLowerCase();
}

export function isAddress(path: string): boolean {
  return /^(?:https?|data):/i.test(path);
}

/** Discord refuses a whole card for an address that is not well formed. */
export function asAddress(path: string): string | undefined {
  if (!URL.canParse(path)) return undefined;
  const { href } = new URL(path);
  const isSound = /^https:\/\/(?:[a-z\d][a-z\d-]{0,62}\.)+[a-z][a-z\d-]+(?::\d+)?\//.test(href);
  return isSound && href.length <= MAX_ADDRESS_LENGTH ? href : undefined;
}
