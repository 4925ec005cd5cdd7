// Reading a passage from left to right, and the markup that both formats share.
import { escapeMarkdown, wordsOf } from './card-text.js';
import { leaveOut } from './scripts.js';
import { readStyles } from './styles.js';
import { type Expr, type Node, type Reader, shownLink, text, Untranslatable, value } from './tree.js';

export interface Cursor extends Reader {
  source: string;
  at: number;
  /** The style marks that have been opened. */
  open: Set<string>;
}

/** A sticky pattern, and what to make of a match. `before` is what has been read at this level. */
export type Rule = [RegExp, (match: RegExpExecArray, cursor: Cursor, before: Node[]) => Node[]];

/** Moves past a sticky pattern if it comes next. */
export function take(cursor: Cursor, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = cursor.at;
  const match = pattern.exec(cursor.source);
  if (match) cursor.at += match[0].length;
  return match ?? undefined;
}

export function isNext(cursor: Cursor, pattern: RegExp): boolean {
  pattern.lastIndex = cursor.at;
  return pattern.test(cursor.source);
}

export function within(cursor: Reader, source: string): Cursor {
  return { ...cursor, source, at: 0, open: new Set() };
}

/** Reads up to `end`, which it leaves, or to the end of the passage. */
export function readNodes(cursor: Cursor, rules: Rule[], end?: RegExp): Node[] {
  const nodes: Node[] = [];
  while (cursor.at < cursor.source.length && !(end && isNext(cursor, end))) {
    for (const node of readOne(cursor, rules, nodes)) {
      const last = nodes.at(-1);
      if (last?.is === 'text' && node.is === 'text') nodes[nodes.length - 1] = text(last.text + node.text);
      else nodes.push(node);
    }
  }
  return nodes;
}

function readOne(cursor: Cursor, rules: Rule[], before: Node[]): Node[] {
  for (const [pattern, read] of rules) {
    const match = take(cursor, pattern);
    if (match) return read(match, cursor, before);
  }
  return [plain(take(cursor, /[\p{L}\p{N}]+|#+ |[^]/uy)?.[0] ?? '')];
}

/** Text that holds no markup of Twine's, HTML's or Discord's. */
export function plain(words: string): Node {
  return text(escapeMarkdown(words).replaceAll('<', '&lt;'));
}

/** A pair of marks, such as `''`, round some text. A lone one is only text. */
export function styleRule([mark, tag]: [string, string]): Rule {
  return [
    new RegExp(mark.replace(/[*^]/g, '\\$&'), 'y'),
    (_, { source, at, open }) => {
      if (open.delete(mark)) return [text(`</${tag}>`)];
      if (!source.includes(mark, at)) return [plain(mark)];
      open.add(mark);
      return [text(`<${tag}>`)];
    },
  ];
}

/** The number of an item in a list whose lines begin with `mark`. */
export function numbered({ source, at }: Cursor, mark: RegExp): Node[] {
  const lines = source.slice(0, at).split('\n');
  return [text(`${lines.length - 1 - lines.findLastIndex((line) => !mark.test(line))}. `)];
}

export function dropped(reader: Reader, what: string): [] {
  reader.drop(what);
  return [];
}

/** The words and the target of `[[…]]`. */
export function splitLink(inside: string): [label: string, target: string] {
  const [, label, target] = /^([^]*)->([^]*)$/.exec(inside) ?? /^([^]*)\|([^]*)$/.exec(inside) ?? [];
  const [, left = inside, right = inside] = /^([^]*?)<-([^]*)$/.exec(inside) ?? [];
  return label === undefined || target === undefined ? [right, left] : [label, target];
}

export function linkTo(label: Expr, to: Expr, setters: Node[] = []): Node[] {
  const address = to.is === 'value' && /^(?:https?|mailto):/.test(String(to.value)) && String(to.value);
  if (!address) return shownLink(label, [...setters, { is: 'goto', to, isEarly: true }]);
  return [text(`<a href="${address.replaceAll('"', '%22')}">`), { is: 'print', value: label }, text('</a>')];
}

export function attributeOf(tag: string, name: string): string | undefined {
  const [, double, single, bare] =
    new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag) ?? [];
  return double ?? single ?? bare;
}

/** The last words before a text box, which become its prompt. */
export function promptBefore(nodes: Node[]): Expr {
  const last = nodes.findLast((node) => node.is === 'text' && /\p{L}/u.test(wordsOf(node.text)));
  const lines = last?.is === 'text' ? last.text.replace(/<[^>]*>|\\/g, '').split(/\n|(?<=[.!?]) /) : [];
  return value(lines.findLast((line) => /\p{L}/u.test(line))?.trim() ?? '');
}

export const HTML_RULES: Rule[] = [
  [/<!--[^]*?-->|<(?:\?xml|!doctype)\b[^<>]*>/iy, () => []],
  [/<script\b[^]*?<\/script>/iy, ([script], cursor) => leaveOut(script, cursor)],
  [/https?:\/\/[^\s<>"'[\]]+/y, ([address]) => [text(address)]],
  [
    /<(style|audio|video|iframe|svg)\b[^]*?<\/\1>/iy,
    ([element, name = ''], cursor) => {
      const { hidden, sometimesHidden } = readStyles(name.toLowerCase() === 'style' ? element.slice(7) : '');
      if ([...hidden, ...sometimesHidden].some((each) => cursor.source.split(each.slice(1)).length > 2))
        cursor.lose('a <style> hides text, which is shown');
      return dropped(cursor, `<${name.toLowerCase()}>`);
    },
  ],
  [
    /<(\/?)([a-z][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*)?\/?>/iy,
    ([tag, , name = ''], cursor) => {
      const isActive =
        /^(?:script|input|select|textarea|form|canvas|area)$/i.test(name) || /\sdata-passage\s*=/i.test(tag);
      if (isActive) throw new Untranslatable(`an HTML <${name}> that runs code or takes input`);
      if (/\son[a-z]+\s*=/i.test(tag)) leaveOut(tag, cursor);
      const source = name.toLowerCase() === 'img' && attributeOf(tag, 'src')?.trim();
      return [source ? { is: 'picture', source } : text(tag.replaceAll('\n', ' '))];
    },
  ],
];
