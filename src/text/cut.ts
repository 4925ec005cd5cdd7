// Lengths here are UTF-16 units, the cautious reading of Discord's limits. Cuts fall between whole characters.
const FENCE = '```';

export function countCharacters(text: string): number {
  // Each segment holds its own copy of the whole text, so none is kept.
  return Array.from(new Intl.Segmenter().segment(text), () => 0).length;
}

export function shorten(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, boundaryBefore(text, max - 1)).trimEnd()}…`;
}

/** Splits markdown into pages of at most `max`, at the most natural break. Always gives at least one. */
export function paginate(text: string, max: number): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > max) {
    const at = breakBefore(rest, max - FENCE.length - 1);
    const page = rest.slice(0, at).trimEnd();
    const insideCode = page.split(FENCE).length % 2 === 0;
    pages.push(insideCode ? `${page}\n${FENCE}` : page);
    rest = (insideCode ? `${FENCE}\n` : '') + rest.slice(at).replace(/^(?:\n+| )/, '');
  }
  return [...pages, rest];
}

function breakBefore(text: string, max: number): number {
  for (const gap of ['\n\n', '\n', ' ']) {
    const at = text.lastIndexOf(gap, max);
    if (at > max / 2) return at;
  }
  const at = boundaryBefore(text, max);
  return at > max / 2 ? at : max;
}

function boundaryBefore(text: string, index: number): number {
  return new Intl.Segmenter().segment(text.slice(0, index + 2)).containing(index)?.index ?? index;
}
