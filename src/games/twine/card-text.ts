// A passage's text while it is gathered: HTML, in which comments mark the links and the regions.

export const LINK_MARK = '<!--link-->';
export const marksOf = (region: string): [opens: string, closes: string] => [`<!--(${region}-->`, `<!--${region})-->`];
/** Begins the name of a box's region, which is marked until the passage is left. */
export const BOX = '?';

const LONE_LINK = new RegExp(`^[\\s•>*\\\\-]*<u>${LINK_MARK}(?:(?!</u>).)*</u>\\s*$`);
const STYLES: [RegExp, string][] = [
  [/(''|\*\*)(\S.*?)\1/g, '<b>$2</b>'],
  [/(?<![:\w])(\/\/|\*)(\S.*?)\1/g, '<i>$2</i>'],
];

/** Twine's asterisks and underscores are no markdown. */
export function escapeMarkdown(words: string): string {
  return words.replace(/[*_~`|\\]|#(?=#* )/g, '\\$&');
}

/** Twine reads the markup in a string that it prints. */
export function styled(words: string): string {
  return STYLES.reduce((html, [marks, tags]) => html.replace(marks, tags), words);
}

export function wordsOf(html: string): string {
  return html
    .replace(/<br>/g, ' ')
    .replace(/<(?:!--|\/?[a-z])[^<>]*>/gi, '')
    .replace(/\\(.)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

export function toLabel(words: string): string {
  return wordsOf(styled(words.replaceAll('\\', '\\\\'))) || '…';
}

/** Leaves out the blank lines that macros leave behind, and a link alone on its line, which its button repeats. */
export function tidy(html: string): string {
  const lines = html.replace(/<!--(?!link-->|\(?[?#]).*?-->/g, '').split('<br>');
  const others = lines.filter((line) => !LONE_LINK.test(line));
  const kept = (wordsOf(others.join('')) ? others : lines).map((line) => line.replaceAll(LINK_MARK, '').trim());
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .replaceAll('\n', '<br>');
}

/** Empty if the region is not there. */
export function regionIn(html: string, region: string): string {
  const [opens, closes] = marksOf(region);
  return html.includes(opens) ? (html.split(opens).at(-1)?.split(closes)[0] ?? '') : '';
}

export function withoutRegion(html: string, region: string): string {
  const [opens, closes] = marksOf(region);
  const [before, ...rest] = html.split(opens);
  return before + rest.map((part) => part.split(closes).slice(1).join('')).join('');
}

/** Just the words, if the region is not there. */
export function withRegion(html: string, region: string, words: string): string {
  const [opens, closes] = marksOf(region);
  if (!html.includes(opens)) return words;
  return html.replace(opens + regionIn(html, region) + closes, () => opens + words + closes);
}

/** Begins text that belongs beside a region, and marks its place if the region is there. `id` tells it from other such text. */
export function beginBeside(html: string, region: string, id: string): string {
  const [opens, closes] = marksOf(region);
  const [place, start] = [`<!--place ${id}-->`, `<!--start ${id}--><br>`];
  if (!html.includes(opens) || !html.includes(closes)) return html + start;
  const at = id.startsWith('after') ? html.lastIndexOf(closes) + closes.length : html.indexOf(opens);
  return html.slice(0, at) + place + html.slice(at) + start;
}

/** Moves that text to its place. Without one it keeps its own line, or two numbers that change together would read as one. */
export function endBeside(html: string, id: string): string {
  const [before = '', moved] = html.split(`<!--start ${id}--><br>`);
  if (moved === undefined) return html;
  const [head, tail] = before.split(`<!--place ${id}-->`);
  return tail === undefined ? `${before}<br>${moved}` : head + moved + tail;
}
