// Japanese, Chinese and Thai put no space round a word, so only other scripts can continue one.
const LETTER = '(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{N}]';

export function escapePattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** Replaces each phrase wherever it stands whole, and not as part of a longer word. */
export function replaceWords(text: string, phrases: string[], replacement: string): string {
  if (phrases.length === 0) return text;
  const any = phrases.toSorted((a, b) => b.length - a.length).map(escapePattern);
  return text.replace(new RegExp(`(?<!${LETTER})(?:${any.join('|')})(?!${LETTER})`, 'gu'), () => replacement);
}
