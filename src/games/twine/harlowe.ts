// Harlowe's markup and hooks.
import {
  type Cursor,
  HTML_RULES,
  linkTo,
  numbered,
  plain,
  readNodes,
  type Rule,
  isNext,
  splitLink,
  styleRule,
  take,
  within,
} from './cursor.js';
import { readMacros } from './harlowe-macros.js';
import { interpolated, VARIABLE } from './harlowe-values.js';
import { type Format, type Node, reworded, text, Untranslatable, variable, when } from './tree.js';

const HOOK = /\s*(?=\[|\|[\p{L}\w]+>\[)/uy;

export const harlowe: Format = {
  unset: 0,
  sharesValues: false,
  surround(passages) {
    const tagged = (tag: string): typeof passages =>
      passages.filter(({ tags }) => tags.includes(tag)).sort((a, b) => a.name.localeCompare(b.name));
    return { startup: tagged('startup'), header: tagged('header'), footer: tagged('footer') };
  },
  parse: (passage, reader) => readNodes(within(reader, passage.text), RULES),
};

const RULES: Rule[] = [
  ...HTML_RULES,
  // SugarCube's syntax, which some authors also use in Harlowe.
  [/\[img\[([^\]|]+)\]\]/y, ([, source = '']) => [{ is: 'picture', source }]],
  [/(`+)([^]+?)\1/y, ([, , words = '']) => [plain(words)]],
  [/\\\n|\n\\/y, () => []],
  [/(?<=^|\n)[ \t]*(?:=+>(?:<=+)?|<=+>?|=*\|+=+|=+\|+|\|=+\|)[ \t]*(?:\n|$)/y, () => []],
  [/(?<=^|\n)[ \t]*-{3,}[ \t]*(?=\n|$)/y, () => [text('<hr>')]],
  [/(?<=^|\n)[ \t]*#{1,6}[ \t]*/y, (_, cursor) => [text('<b>'), ...readNodes(cursor, RULES, /\n|\]/y), text('</b>')]],
  [/(?<=^|\n)[ \t]*\*+[ \t]+/y, () => [text('• ')]],
  [/(?<=^|\n)[ \t]*(?:0\.)+[ \t]+/y, (_, cursor) => numbered(cursor, /^\s*0\./)],
  [/\[\[(?!\[)((?:(?!\]\])[^])+)\]\]/y, ([, inside = '']) => passageLink(inside)],
  [
    /(?=\([a-z][\w-]*:(?!\/\/))/iy,
    (_, cursor, before) => readMacros(cursor, before, () => (take(cursor, HOOK) ? readHook(cursor) : [])),
  ],
  [/(?=\[|\|[\p{L}\w]+[>)]\[)/uy, (_, cursor) => readHook(cursor)],
  [
    VARIABLE,
    ([name], cursor) =>
      isNext(cursor, /\[/y) ? [when(variable(name), readHook(cursor))] : [{ is: 'print', value: variable(name) }],
  ],
  [/\{(?=[^]*?\})/y, (_, cursor) => collapsed(cursor)],
  ...Object.entries({ "''": 'b', '//': 'i', '**': 'b', '*': 'i', '~~': 's', '^^': 'span' }).map(styleRule),
];

function collapsed(cursor: Cursor): Node[] {
  const inside = readNodes(cursor, RULES, /\}/y);
  take(cursor, /\}/y);
  return reworded(inside, (words) => words.replace(/\s+/g, ' '));
}

function passageLink(inside: string): Node[] {
  const [label, target] = splitLink(inside);
  if (/\([a-z-]+:/i.test(inside)) throw new Untranslatable('a macro inside a link');
  return linkTo(interpolated(label), interpolated(target));
}

function readHook(cursor: Cursor): Node[] {
  const link = take(cursor, /\[\[(?!\[)((?:(?!\]\])[^])+)\]\]/y);
  if (link) return passageLink(link[1] ?? '');
  const [, front, how] = take(cursor, /\|([\p{L}\w]+)([>)])/uy) ?? [];
  const isOpenEnded = take(cursor, /\[(=*)/y)?.[1];
  const body = readNodes(cursor, RULES, /\]/y);
  if (!isOpenEnded && !take(cursor, /\]/y)) return [text('['), ...body];
  const [, side, back] = take(cursor, /([<(])([\p{L}\w]+)\|/uy) ?? [];
  const name = front ?? back;
  if (!name) return body;
  // Only (show:), which is refused, could bring a hidden hook's own text out.
  return [{ is: 'region', name: `?${name.toLowerCase()}`, body: how === ')' || side === '(' ? [] : body }];
}
