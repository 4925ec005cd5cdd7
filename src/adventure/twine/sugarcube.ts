// SugarCube 2's markup and macros.
import {
  attributeOf,
  type Cursor,
  HTML_RULES,
  linkTo,
  plain,
  promptBefore,
  readNodes,
  type Rule,
  splitLink,
  styleRule,
  take,
  within,
} from './cursor.js';
import { readLiteral } from './expression.js';
import { leaveOut } from './scripts.js';
import { readStatements, readWhole } from './sugarcube-values.js';
import {
  ANSWER,
  arrayOf,
  assign,
  call,
  contains,
  delayed,
  type Expr,
  type Format,
  literalOf,
  type Node,
  type Passage,
  reworded,
  shownLink,
  silenced,
  text,
  Untranslatable,
  value,
  variable,
} from './tree.js';

const ARGUMENTS = String.raw`((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\[\[.*?\]\]|(?!>>)[^])*)`;
const MACRO = new RegExp(String.raw`<<(/?[a-z][\w-]*|[=-])\s*${ARGUMENTS}>>`, 'iy');
const LINK = /\[\[((?:(?!\]\]|\]\[)[^])+)(?:\]\[((?:(?!\]\](?!\]))[^])*))?\]\]/y;
const NAKED = /(?:\$|(?<![\p{L}\p{N}_])_)[A-Za-z]\w*(?:\.[A-Za-z_]\w*|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|[$_]\w+)\])*/uy;
const DECORATION =
  /^(?:audio|cacheaudio|masteraudio|playlist|removeplaylist|removeaudiogroup|waitforaudio|track|addclass|removeclass|toggleclass)$/;
const ONE_LINE = /Config\.passages\.nobr\s*(?:=|to)\s*true/;

export const sugarcube: Format = {
  unset: undefined,
  surround(passages) {
    const named = (...names: string[]): Passage[] =>
      names.flatMap((name) => passages.filter((each) => each.name === name));
    return {
      startup: [...passages.filter(({ tags }) => tags.includes('init')), ...named('StoryInit')],
      header: named('PassageReady', 'PassageHeader'),
      // The side bar has no place on a card but under the passage.
      footer: named('PassageFooter', 'PassageDone', 'StoryCaption', 'StoryMenu'),
    };
  },
  parse({ name, tags, text: source }, reader) {
    const isOneLine =
      tags.includes('nobr') ||
      reader.passages.some(({ text: each }) => ONE_LINE.test(each)) ||
      ONE_LINE.test(reader.script);
    const nodes = readNodes(within(reader, isOneLine ? source.replace(/\n+/g, ' ') : source), RULES);
    if (name === 'StoryCaption' || name === 'StoryMenu') return [text('\n\n'), ...nodes];
    return ['StoryInit', 'PassageReady', 'PassageDone'].includes(name) || tags.includes('init')
      ? silenced(nodes)
      : nodes;
  },
};

const RULES: Rule[] = [
  [/<<script>>[^]*?<<\/script>>/y, ([script], cursor) => leaveOut(script, cursor)],
  [MACRO, ([, name = '', written = ''], cursor, before) => readMacro(name, written, cursor, before)],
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
  [NAKED, ([name], cursor) => [{ is: 'print', value: naked(name, cursor) }]],
  [
    /@@(?:(?:[.#][\w-]+|[\w-]+\s*:[^;\n@]+);\s*)*/y,
    ([marks], cursor) => (marks.length > 2 && cursor.drop('styles'), []),
  ],
  [/(?<=^|\n)-{4,}[ \t]*(?=\n|$)/y, () => [text('<hr>')]],
  [
    /(?<=^|\n)!{1,6}[ \t]*/y,
    (_, cursor) => [text('<b>'), ...readNodes(cursor, RULES, /\n|<<(?:\/|else)/y), text('</b>')],
  ],
  [/(?<=^|\n)[*#]+[ \t]*/y, () => [text('• ')]],
  ...Object.entries({ "''": 'b', '//': 'i', __: 'u', '==': 's', '^^': 'span', '~~': 'span' }).map(([mark, tag]) =>
    styleRule(mark, tag, () => RULES),
  ),
];

/** One that is not set shows its own name. */
function naked(name: string, cursor: Cursor): Expr {
  const held = readWhole(within(cursor, name));
  return call('choose', call('is', held, value(undefined)), value(name), call('listed', held));
}

function interpolated(words: string, cursor: Cursor): Expr {
  if (words.includes('<<')) throw new Untranslatable('a macro inside a link');
  const parts = words
    .split(new RegExp(`(${NAKED.source})`, 'u'))
    .map((part, at) => (at % 2 ? naked(part, cursor) : value(part)));
  return parts.reduce((a, b) => call('add', a, b));
}

/** A link's target is code only if no passage has that name. */
function targetOf(written: string, cursor: Cursor): Expr {
  const name = written.trim();
  const isCode = /^[$_"']|^\w+\(.*\)$/.test(name) && !cursor.passages.some((passage) => passage.name === name);
  return isCode ? readWhole(within(cursor, name)) : value(name);
}

function partsOf(
  [, inside = '', setter = '']: RegExpExecArray,
  cursor: Cursor,
): [label: Expr, to: Expr, setters: Node[]] {
  const [label, target] = splitLink(inside);
  const isQuoted = /^\s*("[^"]*"|'[^']*')\s*$/.test(label);
  return [
    interpolated(isQuoted ? label.trim().slice(1, -1) : label, cursor),
    targetOf(target, cursor),
    readStatements(within(cursor, setter)),
  ];
}

/** A macro's arguments have spaces between. A link gives two: its words and its target. */
function argumentsOf(written: string, outer: Cursor): Expr[] {
  const cursor = within(outer, written);
  const args: Expr[] = [];
  while (!take(cursor, /\s*$/y)) {
    take(cursor, /\s*/y);
    const link = take(cursor, LINK);
    const literal = link ? undefined : readLiteral(cursor);
    const [word = '', code] = (link ?? literal) ? [] : (take(cursor, /`([^`]*)`|\S+/y) ?? []);
    if (link) args.push(...(partsOf(link, cursor).slice(0, 2) as Expr[]));
    else args.push(literal ?? ((code ?? /^[$_]\w/.test(word)) ? readWhole(within(cursor, code ?? word)) : value(word)));
  }
  return args;
}

/** Up to the macro's closing tag, cut at each of its inner tags. */
function readParts(
  name: string,
  written: string,
  cursor: Cursor,
  inner: string[] = [],
): { tag: string; written: string; body: Node[] }[] {
  const end = new RegExp(`<<(?:/${name}|end${name}|${[...inner, '$^'].join('|')})\\b`, 'y');
  const parts = [];
  for (let [tag, rest] = [name, written]; tag === name || inner.includes(tag);) {
    parts.push({ tag, written: rest, body: readNodes(cursor, RULES, end) });
    const match = take(cursor, MACRO);
    if (!match) throw new Untranslatable(`a <<${name}>> that is never closed`);
    [, tag = '', rest = ''] = match;
  }
  return parts;
}

function readMacro(name: string, written: string, cursor: Cursor, before: Node[]): Node[] {
  if (DECORATION.test(name)) return (cursor.drop(`<<${name}>>`), []);
  const code = (source = written): Expr => readWhole(within(cursor, source));
  const args = (source = written): Expr[] => argumentsOf(source, cursor);
  const body = (...inner: string[]): Node[] => readParts(name, written, cursor, inner).flatMap((part) => part.body);
  const branches = (parts: ReturnType<typeof readParts>, testOf: (written: string) => Expr): Node[] =>
    parts.reduceRight<Node[]>(
      (no, part) => (part.written.trim() ? [{ is: 'if', test: testOf(part.written), yes: part.body, no }] : part.body),
      [],
    );

  switch (name) {
    case 'set':
    case 'run':
      return readStatements(within(cursor, written));
    case 'unset':
      return written
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((each) => assign(code(each), value(undefined)));
    case 'print':
    case '=':
    case '-':
      return [{ is: 'print', value: call('listed', code()) }];
    case 'if':
      return branches(readParts(name, written, cursor, ['elseif', 'else']), code);
    case 'switch':
      return branches(readParts(name, written, cursor, ['case', 'default']).slice(1), (cases) =>
        call('contains', arrayOf(args(cases)), code()),
      );
    case 'for':
      return loop(written, cursor, body());
    case 'include':
    case 'display':
      return [{ is: 'include', passage: literalOf(args()[written.startsWith('[[') ? 1 : 0], `<<${name}>>`) }];
    case 'goto':
      return [{ is: 'goto', to: args().at(-1) ?? value('') }];
    case 'return': {
      const [label = value('Return'), to = variable('previous')] = args();
      return linkTo(label, to);
    }
    case 'link':
    case 'button':
    case 'click': {
      const [label = value(''), to] = args().map((arg, at) =>
        at === 0 && arg.is === 'value' ? interpolated(String(arg.value), cursor) : arg,
      );
      const effects = silenced(body());
      return to ? linkTo(label, to, effects) : effects.length > 0 ? shownLink(label, effects, true) : [];
    }
    case 'linkreplace':
    case 'linkappend':
    case 'linkprepend':
      return shownLink(args()[0] ?? value(''), body());
    case 'nobr':
      return reworded(body(), (words) => words.replace(/\n+/g, ' '));
    case 'silently':
    case 'silent':
    case 'done':
      return silenced(body());
    case 'createplaylist':
    case 'createaudiogroup':
      return (body(), []);
    case 'timed':
    case 'type':
      cursor.drop('delays');
      return delayed(body('next'));
    case 'textbox':
    case 'textarea':
    case 'numberbox': {
      const [target, initial = value(''), to] = args().filter((arg) => arg.is !== 'value' || arg.value !== 'autofocus');
      const held = code(literalOf(target, `<<${name}>>`));
      const answer = name === 'numberbox' ? call('number', ANSWER) : ANSWER;
      const after: Node[] = [assign(held, answer), ...(to ? [{ is: 'goto', to } as const] : [])];
      return [assign(held, initial), { is: 'ask', prompt: promptBefore(before), initial, waits: true, body: after }];
    }
    case 'listbox':
    case 'cycle': {
      const held = code(literalOf(args()[0], `<<${name}>>`));
      const pairs = readParts(name, written, cursor, ['option'])
        .slice(1)
        .map((part) => args(part.written).filter((arg) => arg.is !== 'value' || arg.value !== 'selected'));
      const table = pairs.reduce(
        (all, [label = value(''), chosen = label]) => call('put', all, label, chosen),
        call('table'),
      );
      const options = pairs.flatMap((pair) => pair.slice(0, 1));
      return [
        {
          is: 'ask',
          prompt: promptBefore(before),
          initial: value(''),
          options,
          waits: true,
          body: [assign(held, call('get', table, ANSWER))],
        },
      ];
    }
    default:
      return widget(name, written, cursor);
  }
}

function loop(written: string, cursor: Cursor, body: Node[]): Node[] {
  if (contains(body, 'link', 'goto', 'ask', 'include', 'picture'))
    throw new Untranslatable('a <<for>> that does more than set and show');
  const code = (source: string): Expr => readWhole(within(cursor, source));
  const [, key, item, all] = /^\s*(?:([$_]\w+)\s*,\s*)?([$_]\w+)\s+range\s([^]+)$/.exec(written) ?? [];
  if (item && all) {
    const [keys, at] = [variable(`keys${item}`), variable(`at${item}`)];
    const each = [
      ...(key ? [assign(code(key), call('get', keys, at))] : []),
      assign(code(item), call('get', code(all), call('get', keys, at))),
      assign(at, call('add', at, value(1))),
    ];
    const test = call('less', at, call('get', keys, value('length')));
    return [
      assign(keys, call('keys', code(all))),
      assign(at, value(0)),
      { is: 'while', test, body: [...each, ...body] },
    ];
  }
  const [first = '', test = first, step = ''] = written.split(';');
  const before = written.includes(';') ? readStatements(within(cursor, first)) : [];
  return [...before, { is: 'while', test: code(test), body: [...body, ...readStatements(within(cursor, step))] }];
}

/** An author's own macro is read in place, each time that it is used. */
function widget(name: string, written: string, cursor: Cursor & { widgets?: string[] }): Node[] {
  const definition = new RegExp(`<<widget\\s+["']?${name}["']?\\s*>>([^]*?)<</widget>>`);
  const owner = cursor.passages.find(({ tags, text: source }) => tags.includes('widget') && definition.test(source));
  const source = owner && definition.exec(owner.text)?.[1];
  const { widgets = [] } = cursor;
  if (source === undefined || widgets.includes(name) || widgets.length > 8)
    throw new Untranslatable(`the macro <<${name}>>`);
  const inner = {
    ...within(cursor, owner?.tags.includes('nobr') ? source.replace(/\n+/g, ' ') : source),
    widgets: [...widgets, name],
  };
  const [args, outerArgs] = [variable('_args'), variable(`args${widgets.length}`)];
  return [
    assign(outerArgs, args),
    assign(args, arrayOf(argumentsOf(written, cursor))),
    ...readNodes(inner, RULES),
    assign(args, outerArgs),
  ];
}
