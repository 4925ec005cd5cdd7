import type { Punctuation } from './count.js';

const WORD_JOINER = '\u2060';

/** A line may wrap at a space or after a hyphen, but not at a comma before a digit. Left no choice, it wraps anywhere. */
export const WRAPPING: Punctuation = { comma: ', ', hyphen: `${WORD_JOINER}-${WORD_JOINER}` };

// Letters and digits hold together, except in the scripts that are written without spaces.
const HOLDS =
  /^(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}])[\p{L}\p{N}](?!\ufe0f)/u;

/** Markdown that looks the same, but has no place where a line can wrap. */
export function unbreakable(markdown: string): string {
  // A line may wrap at a zero-width space. The joiner that takes its place after an @ stops a mention too.
  const text = markdown.replaceAll(' ', '\u00a0').replaceAll('\u200b', '');
  let [joined, before, isEscape] = ['', '', false];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const holds = !before || isEscape || (HOLDS.test(before) && HOLDS.test(segment));
    joined += holds ? segment : WORD_JOINER + segment;
    isEscape = !isEscape && segment.endsWith('\\');
    before = segment;
  }
  return joined;
}
