const NAME = /(?:\b(?:VAR|CONST|LIST|EXTERNAL|temp|function)\s|^\s*(?:=+|~)|->|<-)\s*([\p{L}\p{M}\p{N}_]+)/gu;
// The compiler's own ranges: Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Chinese characters and Hangul.
const FOREIGN_LETTER = /[^\w\u0080-\u024f\u0370-\u04ff\u0530-\u06ff\u4e00-\u9fff\uac00-\ud7af]/u;

/** The cause of an error on this line of ink and the way round it, where the compiler gives neither. */
export function hintFor(line: string): string | undefined {
  const name = Array.from(line.matchAll(NAME), ([, found = '']) => found).find((each) => FOREIGN_LETTER.test(each));
  if (name) {
    return (
      `ink does not allow "${FOREIGN_LETTER.exec(name)?.[0]}" in a name. Rename ${name} in Latin, Greek, Cyrillic, ` +
      'Armenian, Hebrew or Arabic letters, Hangul or Chinese characters (kanji). The text itself can be in any script.'
    );
  }
  const [, divert, tag] = /(-> ?[^\s#]+) +(#.*\S)/.exec(line.slice(0, 2_000)) ?? [];
  return divert && `A tag cannot follow a divert. Put it first: ${tag} ${divert}`;
}
