// Harlowe's markup, hooks, and the macros that do something.
import {
  type Cursor,
  HTML_RULES,
  linkTo,
  plain,
  promptBefore,
  readNodes,
  type Rule,
  sees,
  splitLink,
  styleRule,
  take,
} from './cursor.js';
import { expect, not, readList } from './expression.js';
import {
  MACRO,
  macroName,
  readArguments,
  readValue,
  type Scope,
  skipsDecoration,
  valueOfMacro,
  VARIABLE,
} from './harlowe-values.js';
import {
  ANSWER,
  assign,
  call,
  contains,
  delayed,
  type Expr,
  type Format,
  type If,
  literalOf,
  type Node,
  reworded,
  shownLink,
  text,
  Untranslatable,
  value,
  variable,
} from './tree.js';

/** What a macro does to the hook after it. */
type Changer = (hook: Node[]) => Node[];

interface Page extends Cursor {
  hooks: Map<string, Node[]>;
  /** The hooks that macros change, each with its macro. */
  changed: Map<string, string>;
}

const HOOK = /\s*(?=\[(?!\[[^[\]]+\]\](?!\]))|\[\[|\|\w+>\[)/y;

/** For each level of a passage, the (if:) that an (else:) would continue. Text may stand between the two. */
const chains = new WeakMap<Node[], { first: If; taken: Node[][]; rest: Node[] }>();

export const harlowe: Format = {
  unset: 0,
  surround(passages) {
    const tagged = (tag: string): typeof passages =>
      passages.filter(({ tags }) => tags.includes(tag)).sort((a, b) => a.name.localeCompare(b.name));
    return { startup: tagged('startup'), header: tagged('header'), footer: tagged('footer') };
  },
  parse({ text: source }, reader) {
    const page: Page = { ...reader, source, at: 0, hooks: new Map(), changed: new Map() };
    const nodes = readNodes(page, RULES);
    // Text is only ever added to a card, so a link in a hook that is replaced would wrongly stay.
    for (const [name, written] of page.changed) {
      const hook = page.hooks.get(name);
      if (!hook || contains(hook, 'link', 'ask', 'include'))
        throw new Untranslatable(`(${written}:) on the hook ?${name}`);
    }
    return nodes;
  },
};

const RULES: Rule[] = [
  ...HTML_RULES,
  [/(`+)([^]+?)\1/y, ([, , words = '']) => [plain(words)]],
  [/\\\n|\n\\/y, () => []],
  [/(?<=^|\n)[ \t]*(?:=+>(?:<=+)?|<=+>?|=*\|+=+|=+\|+)[ \t]*(?:\n|$)/y, () => []],
  [/(?<=^|\n)[ \t]*-{3,}[ \t]*(?=\n|$)/y, () => [text('<hr>')]],
  [/(?<=^|\n)[ \t]*#{1,6}[ \t]*/y, (_, cursor) => [text('<b>'), ...readNodes(cursor, RULES, /\n|\]/y), text('</b>')]],
  [/(?<=^|\n)[ \t]*\*+[ \t]+/y, () => [text('• ')]],
  [/\[\[(?!\[)((?:(?!\]\])[^])+)\]\]/y, ([, inside = '']) => passageLink(inside)],
  [/(?=\([a-z][\w-]*:(?!\/\/))/iy, (_, cursor, before) => readMacros(cursor as Page, before)],
  [/(?=\[|\|\w+[>)]\[)/y, (_, cursor) => readHook(cursor as Page)],
  [
    VARIABLE,
    ([name], cursor) =>
      sees(cursor, /\[/y) ? [when(variable(name), readHook(cursor as Page))] : [{ is: 'print', value: variable(name) }],
  ],
  [/\{(?=[^]*\})/y, (_, cursor) => collapsed(cursor)],
  ...Object.entries({ "''": 'b', '//': 'i', '**': 'b', '*': 'i', '~~': 's', '^^': 'span' }).map(([mark, tag]) =>
    styleRule(mark, tag, () => RULES),
  ),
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

function interpolated(words: string): Expr {
  const parts = words.split(/(\$[a-z]\w*)/i).map((part, at) => (at % 2 ? variable(part) : value(part)));
  return parts.reduce((a, b) => call('add', a, b));
}

function readHook(page: Page): Node[] {
  const link = take(page, /\[\[(?!\[)((?:(?!\]\])[^])+)\]\]/y);
  if (link) return passageLink(link[1] ?? '');
  const [, front, how] = take(page, /\|(\w+)([>)])/y) ?? [];
  const isOpenEnded = take(page, /\[=+/y) ?? void take(page, /\[/y);
  const body = readNodes(page, RULES, /\]/y);
  if (!isOpenEnded && !take(page, /\]/y)) return [text('['), ...body];
  const [, side, back] = take(page, /([<(])(\w+)\|/y) ?? [];
  const name = front ?? back;
  if (name) page.hooks.set(name.toLowerCase(), body);
  // Only (show:), which is refused, could bring a hidden hook out.
  return how === ')' || side === '(' ? [] : body;
}

const when = (test: Expr, yes: Node[]): If => ({ is: 'if', test, yes, no: [] });

/** A macro, or several joined by +, with their hook if they take one. */
function readMacros(page: Page, before: Node[]): Node[] {
  const scope: Scope = { first: [] };
  const parts: (Changer | Node[])[] = [];
  do parts.push(readMacro(page, scope, before));
  while (typeof parts.at(-1) === 'function' && (take(page, /\s*\+(?=\s*\([\w-]+:)/y) ?? sees(page, /\([\w-]+:/y)));

  const last = parts.at(-1);
  const hook = Array.isArray(last) ? last : take(page, HOOK) ? readHook(page) : [];
  const changers = parts.filter((part) => typeof part === 'function');
  return [...scope.first, ...changers.reduceRight((body, change) => change(body), hook)];
}

function readMacro(page: Page, scope: Scope, before: Node[]): Changer | Node[] {
  const [, written = ''] = take(page, MACRO) ?? [];
  if (skipsDecoration(page, written)) return (hook) => hook;
  const name = macroName(written);
  const args = (): Expr[] => readArguments(page, scope);
  const first = (): Expr => args()[0] ?? value('');
  switch (name) {
    case 'set':
    case 'put':
      return readList(page, /\s*\)/y, () => readSetting(page, scope, name));
    case 'if':
    case 'unless':
    case 'elseif':
    case 'else':
      return condition(name, first(), before);
    case 'display':
      return [{ is: 'include', passage: literalOf(first(), '(display:)') }];
    case 'goto':
    case 'redirect':
      return [{ is: 'goto', to: first() }];
    case 'linkgoto': {
      const [label = value(''), to = label] = args();
      return linkTo(label, to);
    }
    case 'linkrevealgoto': {
      const [label = value(''), to = label] = args();
      return (hook) => linkTo(label, to, hook);
    }
    case 'link':
    case 'linkreplace':
    case 'linkreveal':
    case 'linkappend':
    case 'linkrepeat':
    case 'linkrerun': {
      const label = first();
      return (hook) => shownLink(label, hook, name === 'linkrepeat' || name === 'linkrerun');
    }
    case 'click':
    case 'clickreplace':
    case 'clickappend':
    case 'clickprepend':
    case 'clickgoto': {
      const label = readTarget(page, scope, written);
      const [to] = take(page, /\s*,/y) ? args() : (expect(page, /\s*\)/y), []);
      return to && name === 'clickgoto'
        ? [{ is: 'link', label, body: [{ is: 'goto', to }] }]
        : (body) => [{ is: 'link', label, body }];
    }
    case 'replace':
    case 'append':
    case 'prepend':
      readTarget(page, scope, written);
      expect(page, /\s*\)/y);
      page.drop(`where (${written}:) puts its text`);
      return (hook) => hook;
    case 'rerun': {
      const [, hook = ''] = take(page, /\s*\?(\w+)\s*\)/y) ?? [];
      const body = page.hooks.get(hook.toLowerCase());
      if (!body || contains(body, 'link', 'ask', 'include'))
        throw new Untranslatable(`(${written}:) on the hook ?${hook}`);
      return body;
    }
    case 'after':
    case 'live':
      return readDelay(page, written);
    case 'stop':
      return (args(), []);
    case 'alert':
    case 'dialog':
      return readDialog(args(), written);
    case 'restart':
    case 'reload':
    case 'gotourl':
    case 'openurl':
      page.drop(`(${written}:)`);
      return (args(), []);
    case 'input':
    case 'inputbox':
    case 'dropdown':
    case 'cyclinglink':
      return readBox(page, scope, written, before);
    default:
      return [{ is: 'print', value: valueOfMacro(written, page, scope) }];
  }
}

function readSetting(page: Page, scope: Scope, macro: string): Node {
  const left = readValue(page, scope);
  const [, sign] = take(page, /\s*(?:to\b|into\b|([+-]?)=)/y) ?? [];
  scope.it = left;
  const right = readValue(page, scope);
  if (macro === 'put') return assign(right, left);
  return assign(left, sign ? call(sign === '+' ? 'join' : 'subtract', left, right) : right);
}

function condition(name: string, test: Expr, before: Node[]): Changer {
  return (hook) => {
    const node = when(name === 'unless' ? not(test) : name === 'else' ? value(true) : test, hook);
    const chain = name.startsWith('else') ? chains.get(before) : undefined;
    const at = chain ? before.indexOf(chain.first) : -1;
    if (!chain || at < 0) {
      if (name.startsWith('else')) throw new Untranslatable('an (else:) that follows no (if:) of its own level');
      chains.set(before, { first: node, taken: [node.yes], rest: node.no });
      return [node];
    }
    const between = before.splice(at + 1);
    for (const branch of [...chain.taken, chain.rest]) branch.push(...between);
    chain.rest.push(...(name === 'else' ? hook : [node]));
    chains.set(before, { ...chain, taken: [...chain.taken, node.yes], rest: node.no });
    return [];
  };
}

/** The words of the text or the hook that a macro acts on. */
function readTarget(page: Page, scope: Scope, written: string): Expr {
  const [, name] = take(page, /\s*\?(\w+)/y) ?? [];
  if (!name) return readValue(page, scope);
  if (/^(?:page|passage)$/i.test(name) && /^click/i.test(written)) return value('…');
  page.changed.set(name.toLowerCase(), written);
  const hook = page.hooks.get(name.toLowerCase()) ?? [];
  return value(hook.map((node) => (node.is === 'text' ? node.text : '')).join(''));
}

/** A (live:) that neither stops nor leaves runs again and again. */
function readDelay(page: Page, written: string): Changer {
  expect(page, /\s*[\d.]+m?s\s*\)/y);
  const start = page.at;
  page.drop('delays');
  return (hook) => {
    const isOnce = /\((?:stop|go-?to):/i.test(page.source.slice(start, page.at)) && !contains(hook, 'if');
    if (macroName(written) === 'live' && !isOnce) throw new Untranslatable('a (live:) that repeats');
    return delayed(hook);
  };
}

function readDialog([words = value(''), ...buttons]: Expr[], written: string): Node[] {
  if (buttons.length > 1) throw new Untranslatable(`a (${written}:) with several buttons`);
  return [text('\n'), { is: 'print', value: words }, text('\n')];
}

function readBox(page: Page, scope: Scope, written: string, before: Node[]): Node[] {
  if (!take(page, /\s*2?bind\b/y)) throw new Untranslatable(`a (${written}:) that is bound to no variable`);
  const [target = value(''), ...rest] = readArguments(page, scope);
  const isTyped = macroName(written).startsWith('input');
  // A box's size is a string of X and =, and a number of lines.
  const words = rest.filter(
    (each) => !isTyped || each.is !== 'value' || !/^(?:=*[^=\s]=*|=*X+=*|\d+)$/.test(String(each.value)),
  );
  const initial = words[0] ?? value('');
  const ask: Node = {
    is: 'ask',
    prompt: promptBefore(before),
    initial,
    waits: true,
    ...(!isTyped && { options: words }),
    body: [assign(target, ANSWER)],
  };
  return [assign(target, initial), ask];
}
