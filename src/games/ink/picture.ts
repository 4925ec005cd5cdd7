// `# IMAGE: path` is the tag of Inky's web player.

import { asAddress, isAddress, MAX_ADDRESS_LENGTH, pictureName } from '../../engine/stories/picture.js';
import type { WantedPicture } from '../../engine/stories/reader.js';
import { CLEAR } from './common-tags.js';

const TAG = /^\s*image\s*:(.*)$/is;
// In compiled ink a tag lies between "#" and "/#", or before ink 1.1 is one object. Without its end, it holds logic.
const COMPILED_TAG = /"#"(?:,"\^|:") *image *:((?:[^"\\]|\\.)*)"(,"\/#"|\})?/gi;
const BAD_ADDRESS = 'Give a whole https address.';
const CUT_ADDRESS = 'Give a whole https address. In ink, // starts a comment, so write https:\\/\\/example.com/a.png';

/** What a turn shows: its last picture since any CLEAR, as an https address or the name that it is stored under. */
export function pictureIn(tags: string[]): string | undefined {
  const last = tags.findLast((tag) => tag === CLEAR || TAG.test(tag));
  const path = TAG.exec(last ?? '')?.[1]?.trim();
  if (!path || path.length > MAX_ADDRESS_LENGTH) return undefined;
  return isAddress(path) ? asAddress(path) : pictureName(path);
}

/** The files that a compiled story's tags name, and the addresses that cannot be shown. */
export function findPictures(compiledText: string): WantedPicture[] {
  const tags = Array.from(compiledText.matchAll(COMPILED_TAG), ([, json = '', end]) => ({
    path: (JSON.parse(`"${json}"`) as string).trim(),
    isPrefix: !end,
  }));
  return [...new Map(tags.map((tag) => [`${tag.isPrefix}${tag.path}`, tag])).values()].flatMap(
    (tag): WantedPicture[] => {
      const { path, isPrefix } = tag;
      if (!isAddress(path)) return [tag];
      return isPrefix || asAddress(path) ? [] : [{ path, error: path.endsWith(':') ? CUT_ADDRESS : BAD_ADDRESS }];
    },
  );
}
