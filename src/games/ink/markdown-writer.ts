export interface Mark {
  opens: string;
  closes: string;
}

export interface MarkdownWriter {
  /** `marks` are outermost first. `prefix` begins each line that the text begins. */
  write(text: string, marks: Mark[], prefix: string): void;
  /** At least this many line breaks come before the next word. */
  breakLines(count: number): void;
  finish(): string;
}

/**
 * Holds back space and marks until a word comes, since Discord shows a mark as plain text if it is empty or has a
 * space on its inner side.
 */
export function createWriter(): MarkdownWriter {
  let written = '';
  let open: Mark[] = [];
  let space = '';
  let breaks = 0;

  function close(kept: number): string {
    return open.splice(kept).reduceRight((closing, { closes }) => closing + closes, '');
  }

  function writeWord(word: string, marks: Mark[], prefix: string): void {
    const changed = open.findIndex(({ closes }, at) => closes !== marks[at]?.closes);
    const kept = breaks > 0 ? 0 : changed < 0 ? open.length : changed;
    const closing = close(kept);
    const opening = marks.slice(kept).reduce((all, { opens }) => all + opens, '');
    // Indentation is kept only where it was made of spaces that a browser would keep.
    const start = prefix + space.replace(/^[ \t]+/, '');
    const gap = !written ? start : breaks > 0 ? '\n'.repeat(Math.min(breaks, 2)) + start : space;
    // Stars that close and open side by side would be read as one run.
    const parting = !gap && closing.endsWith('*') && opening.startsWith('*') ? '\u200b' : '';
    written += closing + gap + parting + opening + word;
    [open, space, breaks] = [marks.slice(), '', 0];
  }

  return {
    write(text, marks, prefix) {
      const wanted = usable(marks);
      for (const [piece] of text.matchAll(/\n|[^\S\n]+|\S+/g)) {
        if (piece === '\n') [space, breaks] = ['', breaks + 1];
        else if (piece.trim()) writeWord(piece, wanted, prefix);
        else space = space === ' ' ? piece : space + piece;
      }
    },
    breakLines(count) {
      if (count > 0) [space, breaks] = ['', Math.max(breaks, count)];
    },
    finish: () => written + close(0),
  };
}

/** The marks without repeats, and with code innermost, since Discord reads no markdown inside code. */
function usable(marks: Mark[]): Mark[] {
  const distinct = marks.filter((mark, at) => marks.findIndex(({ opens }) => opens === mark.opens) === at);
  return distinct.sort((a, b) => Number(a.opens === '`') - Number(b.opens === '`'));
}
