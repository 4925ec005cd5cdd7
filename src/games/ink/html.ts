/** Stories for the web use HTML, and those for Unity its rich text, which has the same shape. */

import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { createWriter, type Mark } from './markdown-writer.js';

const words = (list: string): string[] => list.split(' ');
const each = <Value>(names: string, value: Value): [string, Value][] => words(names).map((name) => [name, value]);

const MARKS = new Map([
  ...each('b strong h4 h5 h6 th dt summary', '**'),
  ...each('i em cite dfn var', '*'),
  ...each('u ins', '__'),
  ...each('s del strike', '~~'),
  ...each('code kbd samp tt', '`'),
]);
const HEADINGS = new Map(Object.entries({ h1: '# ', h2: '## ', h3: '### ' }));
/** The line breaks on each side of a block. */
const BREAKS = new Map([
  ...each('p h1 h2 h3 h4 h5 h6 hr blockquote pre table dl figure', 2),
  ...each('div center section article aside header footer main nav details summary figcaption ul ol li tr dt dd', 1),
]);
const HIDDEN = words('script style head title template noscript svg canvas audio video iframe select textarea rp');
const DROPPED = words(
  'a br img span font small big sub sup mark abbr q label button input link meta source wbr td tbody thead html body ' +
    'color size align alpha sprite quad material indent nobr noparse page allcaps smallcaps uppercase lowercase',
);
const KNOWN = new Set([...MARKS.keys(), ...BREAKS.keys(), ...HIDDEN, ...DROPPED]);

// A comment, Unity's <#ff0000>, something shaped like a tag, or any other "<".
const ANGLE = /<!--[^]*?-->|<#(?:[\da-f]{2}){3,4}>|<(\/?)([a-z][a-z\d-]*)([\s=/](?:"[^"]*"|[^<>"])*)?>|</gi;

interface Options {
  /** One line without markdown, for a label. */
  plain?: boolean;
  /** What the player typed. Its own brackets are shielded, but a story may put it between some: `<{name}> Hello`. */
  typed?: string[];
}

interface Element {
  name: string;
  mark?: Mark | undefined;
  isHidden: boolean;
  items: number;
}

/** Gives Discord markdown. What has no equal there is dropped, and what only looks like a tag stays. */
export function fromHtml(text: string, { plain = false, typed = [] }: Options = {}): string {
  const html = text.includes('<') ? keepOnlyTags(text, typed) : text;
  if (!html.includes('<')) return decode(html);

  const writer = createWriter();
  const open: Element[] = [];
  let bullet = '';
  const isShown = (): boolean => !open.some(({ isHidden }) => isHidden);

  function write(raw: string): void {
    if (!isShown()) return;
    if (plain) return writer.write(decode(raw), [], '');
    const marks = open.flatMap(({ mark }) => mark ?? []);
    const quote = open.some(({ name }) => name === 'blockquote') ? '> ' : '';
    const heading = HEADINGS.get(open.findLast(({ name }) => /^h\d$/.test(name))?.name ?? '') ?? '';
    // Discord does not show a link whose text is itself an address.
    const shown = marks.some(({ opens }) => opens === '[') ? raw.replace(/https?:\/\//gi, '') : raw;
    writer.write(decode(shown), marks, quote + bullet + heading);
    if (raw.trim()) bullet = '';
  }

  const parser = new Parser(
    {
      ontext: write,
      onopentag(name, attributes) {
        const list = open.findLast((element) => element.name === 'ol' || element.name === 'ul');
        const isHidden =
          HIDDEN.includes(name) || 'hidden' in attributes || /display:\s*none/i.test(attributes.style ?? '');
        open.push({ name, mark: markFor(name, attributes.href), isHidden, items: 0 });
        if (!isShown()) return;
        writer.breakLines(BREAKS.get(name) ?? 0);
        if (name === 'li') bullet = list?.name === 'ol' ? `${++list.items}. ` : '- ';
        else if (name === 'br') write('\n');
        else if (name === 'td' || name === 'th') write(' ');
        else if (name === 'hr' && !plain) write('───');
        else if (name === 'img' && plain) write(attributes.alt ?? '');
      },
      onclosetag(name) {
        if (isShown()) writer.breakLines(BREAKS.get(name) ?? 0);
        if (name === 'li') bullet = '';
        open.pop();
      },
    },
    // Lenient decoding, as in a browser, would turn "&copy=1" into "©=1".
    { decodeEntities: false, recognizeSelfClosing: true },
  );
  parser.end(html);
  return plain ? writer.finish().replace(/\n+/g, ' ') : writer.finish();
}

/** Escapes each "<" that opens no tag, as in `a < b`, `<3`, `<Mark> Hello` and Discord's own `<t:0:R>`. */
function keepOnlyTags(text: string, typed: string[]): string {
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z][a-z\d-]*)\s*>/gi), ([, name = '']) => name.toLowerCase()));
  return text.replace(ANGLE, (whole, slash: string, written: string | undefined, rest = '', at: number) => {
    if (written === undefined) return whole === '<' ? '&lt;' : '<wbr>';
    const name = written.toLowerCase();
    const isKnown = KNOWN.has(name) && (written === name || written === written.toUpperCase());
    const isTag = isKnown ? /^[\s/]*$|=/.test(rest) : /^=|=["']/.test(rest);
    const isCode = text[at - 1] === '`' && text[at + whole.length] === '`';
    if (isCode || !(closed.has(name) || (isTag && !typed.includes(whole.slice(1, -1))))) {
      return whole.replaceAll('<', '&lt;');
    }
    // An unclosed tag would hide the rest of the turn.
    if (HIDDEN.includes(name) && !closed.has(name)) return rest ? '<wbr>' : whole.replace('<', '&lt;');
    // Unity's <color=red> would be an element that </color> does not close.
    return String(rest).startsWith('=') ? `<${slash}${name}>` : whole;
  });
}

function markFor(name: string, href = ''): Mark | undefined {
  const mark = MARKS.get(name);
  if (mark) return { opens: mark, closes: mark };
  const address = decode(href).trim();
  if (name !== 'a' || !/^https:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  return { opens: '[', closes: `](${new URL(address).href.replaceAll('(', '%28').replaceAll(')', '%29')})` };
}

function decode(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => {
    const char = decodeHTMLStrict(entity);
    // An entity for a control code, or for no character, stays as it was written.
    return /[\p{Cc}\ufffd]/u.test(char) ? entity : char;
  });
}
