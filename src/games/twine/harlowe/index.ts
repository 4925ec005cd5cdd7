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
} from '../cursor.js';
import { elementRule, isHiddenBy } from '../elements.js';
import { condition } from './conditions.js';
import { readMacros } from './macros.js';
import { interpolated, VARIABLE } from './values.js';
import { type Format, type Node, reworded, text, Untranslatable, variable } from '../tree.js';

const HOOK = /\s*(?=\[|\|[\p{L}\w]+[>)]\[)/uy;
const LINK = /\[\[(?!\[)((?:(?!\]\]|\[\[)[^])+)\]\]/y;
const MOST_UNCLOSED = 200;

export const harlowe: Format = {
  unset: 0,
  sharesValues: false,
  surround(passages) {
    const tagged = (tag: string): typeof passages =>
      passages.filter(({ tags }) => tags.includes(tag)).sort((a, b) => a.name.localeCompare(b.name));
    return { startup: tagged('startup'), header: tagged('header'), footer: tagged('footer') };
  },
  parse({ text: source }, reader) {
    // Each would open a hook inside the last.
    const unclosed = source.split('[').length - source.split(']').length;
    if (unclosed > MOST_UNCLOSED) throw new Untranslatable(`${unclosed.toLocaleString('en')} [ that are never closed`);
    return readNodes(within(reader, source), RULES);
  },
};

const RULES: Rule[] = [
  elementRule(() => RULES),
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
  [LINK, ([, inside = '']) => passageLink(inside)],
  [
    /(?=\([a-z][\w-]*:(?!\/\/))/iy,
    (_, cursor, before) =>
      readMacros(cursor, before, {
        hook: () => (take(cursor, HOOK) ? readHook(cursor) : []),
        string: (source) => readNodes(within(cursor, source), RULES),
      }),
  ],
  [/(?=\[|\|[\p{L}\w]+[>)]\[)/uy, (_, cursor) => readHook(cursor)],
  [
    VARIABLE,
    ([name], cursor, before) =>
      isNext(cursor, /\[/y)
        ? condition('if', variable(name), before)(readHook(cursor))
        : [{ is: 'print', value: variable(name) }],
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
  const link = take(cursor, LINK);
  if (link) return passageLink(link[1] ?? '');
  const [, front, how] = take(cursor, /\|([\p{L}\w]+)([>)])/uy) ?? [];
  const isOpenEnded = take(cursor, /\[(=*)/y)?.[1];
  const body = readNodes(cursor, RULES, /\]/y);
  if (!isOpenEnded && !take(cursor, /\]/y)) return [text('['), ...body];
  const [, side, back] = take(cursor, /([<(])([\p{L}\w]+)\|/uy) ?? [];
  const name = front ?? back;
  if (!name) return body;
  const own = `?${name.toLowerCase()}`;
  const hidden = how === ')' || side === '(' ? 'unrun' : isHiddenBy([own], cursor) ? 'run' : undefined;
  return [{ is: 'region', name: own, body, ...(hidden && { hidden }) }];
}
