// SugarCube 2's markup.
import {
  attributeOf,
  type Cursor,
  dropped,
  HTML_RULES,
  linkTo,
  numbered,
  plain,
  readNodes,
  type Rule,
  styleRule,
  within,
} from './cursor.js';
import { leaveOut } from './scripts.js';
import { LINK, partsOf, targetOf } from './sugarcube-links.js';
import { MACRO, readMacro } from './sugarcube-macros.js';
import { interpolated, NAKED, bareVariable, readStatements } from './sugarcube-values.js';
import { type Format, type Node, type Passage, type Reader, silenced, text, Untranslatable, value } from './tree.js';

const ONE_LINE = /Config\.passages\.nobr\s*(?:=|to)\s*true/;
/** Cached by story, since every passage needs it. */
const joinsLines = new WeakMap<Passage[], boolean>();

function joinsAllLines({ passages, script }: Reader): boolean {
  const does = joinsLines.get(passages) ?? (ONE_LINE.test(script) || passages.some((each) => ONE_LINE.test(each.text)));
  joinsLines.set(passages, does);
  return does;
}

export const sugarcube: Format = {
  unset: undefined,
  sharesValues: true,
  surround(passages) {
    const named = (...names: string[]): Passage[] =>
      names.flatMap((name) => passages.filter((each) => each.name === name));
    const layout = named('StoryInterface')[0]?.text;
    const bars = layout
      ?.match(/<[^<>]*>/g)
      ?.flatMap((tag) => attributeOf(tag, 'data-passage') ?? attributeOf(tag, 'data-init-passage') ?? []);
    return {
      startup: [...passages.filter(({ tags }) => tags.includes('init')), ...named('StoryInit')],
      header: named('PassageReady', 'PassageHeader'),
      // A card has no side bar, so its text is shown under the passage.
      footer: named('PassageFooter', 'PassageDone', ...(bars ?? ['StoryCaption', 'StoryMenu'])),
    };
  },
  parse({ name, tags, text: source }, reader) {
    const isOneLine = tags.includes('nobr') || joinsAllLines(reader);
    const nodes = readNodes(within(reader, isOneLine ? source.replace(/\n+/g, ' ') : source), RULES);
    if (name === 'StoryCaption' || name === 'StoryMenu') return [text('\n\n'), ...nodes];
    return ['StoryInit', 'PassageReady', 'PassageDone'].includes(name) || tags.includes('init')
      ? silenced(nodes)
      : nodes;
  },
};

const RULES: Rule[] = [
  [/<<script>>[^]*?<<\/script>>/y, ([script], cursor) => leaveOut(script, cursor)],
  [
    MACRO,
    ([, name = '', written = '', leftOpen], cursor, before) => {
      if (leftOpen !== undefined) throw new Untranslatable(`a <<${name} with no >> after it`);
      return readMacro(name, written, cursor, before, RULES);
    },
  ],
  [
    /<(a|button|span|div)\s[^<>]*data-passage[^<>]*>([^]*?)<\/\1>/iy,
    ([tag, , label = ''], cursor) =>
      linkTo(
        interpolated(label, cursor),
        targetOf(attributeOf(tag, 'data-passage') ?? '', cursor),
        readStatements(within(cursor, attributeOf(tag, 'data-setter') ?? '')),
      ),
  ],
  [/"""([^]*?)"""|<nowiki>([^]*?)<\/nowiki>|\{\{\{([^]*?)\}\}\}/y, ([, a, b, c]) => [plain(a ?? b ?? c ?? '')]],
  [
    /<(span|div|p)\s(?:[^<>]*\s)?id=["']([\w-]+)["'][^<>]*>/iy,
    ([tag, element = '', id], cursor) => readElement(tag, element, `#${id}`, cursor),
  ],
  ...HTML_RULES,
  [/\/\*[^]*?\*\/|\/%[^]*?%\/|\\[ \t]*\n|\n[ \t]*\\/y, () => []],
  [
    /\[[<>]?img\[(?:([^\]|]*)\|)?([^\]]+)\](?:\[([^\]]+)\])?(?:\[([^\]]+)\])?\]/iy,
    ([, title, source = '', to, setter = ''], cursor) => [
      { is: 'picture', source },
      ...(to ? linkTo(value(title ?? to), targetOf(to, cursor), readStatements(within(cursor, setter))) : []),
    ],
  ],
  [LINK, (match, cursor) => linkTo(...partsOf(match, cursor))],
  [/\$\$/y, () => [text('$')]],
  [NAKED, ([name], cursor) => [{ is: 'print', value: bareVariable(name, cursor) }]],
  [
    /@@(?:(?:[.#][\w-]+|[\w-]+\s*:[^;\n@]+);\s*)*/y,
    ([marks], cursor) => (marks.length > 2 ? dropped(cursor, 'styles') : []),
  ],
  [/(?<=^|\n)-{4,}[ \t]*(?=\n|$)/y, () => [text('<hr>')]],
  [
    /(?<=^|\n)!{1,6}[ \t]*/y,
    (_, cursor) => [text('<b>'), ...readNodes(cursor, RULES, /\n|<<(?:\/|else)/y), text('</b>')],
  ],
  [/(?<=^|\n)#+[ \t]*/y, (_, cursor) => numbered(cursor, /^#/)],
  [/(?<=^|\n)[*#]+[ \t]*/y, () => [text('• ')]],
  [/(?<=^|\n)>+[ \t]*/y, () => [text('> ')]],
  [/--/y, () => [text('—')]],
  ...Object.entries({ "''": 'b', '//': 'i', __: 'u', '==': 's', '^^': 'span', '~~': 'span' }).map(styleRule),
];

/** An element is a region if the story names it anywhere. */
function readElement(tag: string, element: string, name: string, cursor: Cursor): Node[] {
  const opening = readNodes(within(cursor, tag), HTML_RULES);
  if (!cursor.passages.some((passage) => passage.text.includes(name))) return opening;
  const rest = cursor.source.slice(cursor.at);
  let depth = 1;
  for (const { 1: closes, index } of rest.matchAll(new RegExp(`<(/?)${element}\\b`, 'gi'))) {
    depth += closes ? -1 : 1;
    if (depth > 0) continue;
    const body = readNodes({ ...cursor, source: rest.slice(0, index), at: 0 }, RULES);
    cursor.at += index;
    return [...opening, { is: 'region', name, body }];
  }
  return opening;
}
