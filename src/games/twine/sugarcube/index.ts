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
  take,
  within,
} from '../cursor.js';
import { elementRule, hides, isHiddenBy } from '../elements.js';
import { hidesInline } from '../styles.js';
import { leaveOut } from '../scripts.js';
import { LINK, partsOf, targetOf } from './links.js';
import { MACRO, readMacro } from './macros.js';
import { interpolated, NAKED, bareVariable, readStatements } from './values.js';
import { type Format, type Node, type Passage, type Reader, silenced, text, Untranslatable, value } from '../tree.js';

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
  [/<<script>>[^]*?<<\/script>>/y, ([script], cursor) => readScript(script, cursor)],
  [
    MACRO,
    ([, name = '', written = '', leftOpen], cursor, before) => {
      if (leftOpen !== undefined) throw new Untranslatable(`a <<${name} with no >> after it`);
      return readMacro(name, written, cursor, before, RULES);
    },
  ],
  [
    /<(a|button|span|div)\s[^<>]*data-passage[^<>]*>([^]*?)<\/\1>/iy,
    ([whole, , label = ''], cursor) => {
      const tag = whole.slice(0, whole.indexOf('>') + 1);
      const body = linkTo(
        interpolated(label, cursor),
        targetOf(attributeOf(tag, 'data-passage') ?? '', cursor),
        readStatements(within(cursor, attributeOf(whole, 'data-setter') ?? '')),
      );
      return hides(tag, cursor)
        ? [{ is: 'region', name: `#${attributeOf(tag, 'id') ?? ''}`, body, hidden: 'run' }]
        : body;
    },
  ],
  [/"""([^]*?)"""|<nowiki>([^]*?)<\/nowiki>|\{\{\{([^]*?)\}\}\}/y, ([, a, b, c]) => [plain(a ?? b ?? c ?? '')]],
  elementRule(() => RULES),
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
    ([marks], cursor) => (marks.length > 2 ? readStyled(marks, cursor) : []),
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

/** `@@#id;.class;text@@` is an element too. */
function readStyled(marks: string, cursor: Cursor): Node[] {
  const names: string[] = marks.match(/(?<=^@@|;\s*)[.#][\w-]+/g) ?? [];
  const name = names.find((each) => cursor.ids.has(each)) ?? '';
  const isHidden = hidesInline(marks) || isHiddenBy(names, cursor);
  if (!isHidden && !name) return dropped(cursor, 'styles');
  const body = readNodes(cursor, RULES, /@@/y);
  take(cursor, /@@/y);
  return [{ is: 'region', name, body, ...(isHidden && { hidden: 'run' }) }];
}

/** Two calls that authors wrap in a script are what a macro could say. */
function readScript(script: string, cursor: Cursor): Node[] {
  const [, call] = /^<<script>>\s*(Engine\.(?:restart|backward)\(\));?\s*<<\/script>>$/.exec(script) ?? [];
  return call ? readStatements(within(cursor, call)) : leaveOut(script, cursor);
}
