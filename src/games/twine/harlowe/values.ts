// Harlowe's expressions, and the macros that give a value.
import { type Cursor, isNext, take } from '../cursor.js';
import {
  closed,
  namesVariable,
  type Grammar,
  not,
  ORDERINGS,
  PRODUCTS,
  randomBetween,
  readExpr,
  readList,
  readLiteral,
  unreadable,
} from '../expression.js';
import { withChoices } from '../printed.js';
import type { Operation } from '../runtime.js';
import { hidesInline } from '../styles.js';
import {
  ANSWER,
  arrayOf,
  assign,
  call,
  type Expr,
  type Node,
  tableOf,
  Untranslatable,
  value,
  variable,
} from '../tree.js';

export const MACRO = /\s*\(([a-z][\w-]*):(?!\/\/)/iy;
export const VARIABLE = /(?:\$|(?<![\p{L}\p{N}])_)(?=\w*\p{L})[\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff]+/uy;

/** The macros that change only how something looks or sounds. */
const DECORATION =
  /^(?:text(?:style|colou?r|size|rotate[xyz]?|indent)|colou?r|size|font|align|css|background|bg|b4r\w*|border\w*|cornerradius|opacity|box|floatbox|hoverstyle|linkstyle|linestyle|charstyle|transition\w*|t8n\w*|enchant|enchantin|change|animate|scroll|button|collapse|track|playlist|masteraudio|group|iconfullscreen|linkfullscreen|checkboxfullscreen|new(?:track|playlist|group))$/;

/** Where an expression is being read. A prompt in it has to be asked first. */
export interface Scope {
  first: Node[];
  it?: Expr;
  isSetting?: boolean;
}

/** Harlowe ignores case, hyphens and underscores. */
export function macroName(written: string): string {
  return written.toLowerCase().replace(/[-_]/g, '');
}

/** Whether a macro is only decoration. If so, skips its arguments, which may be anything. */
export function skipsDecoration(cursor: Cursor, written: string): boolean {
  if (!DECORATION.test(macroName(written))) return false;
  cursor.drop(`(${written}:)`);
  for (let depth = 1; depth > 0;) {
    const [piece] = take(cursor, /"(?:\\[^]|[^"\\])*"|(?<![\w)])'(?:\\[^]|[^'\\])*'|[^]/y) ?? [')'];
    depth += piece === '(' ? 1 : piece === ')' ? -1 : 0;
  }
  return true;
}

export function readValue(cursor: Cursor, scope: Scope): Expr {
  return readExpr(cursor, grammarFor(scope));
}

export function readArguments(cursor: Cursor, scope: Scope): Expr[] {
  return readList(cursor, /\s*\)/y, () => readValue(cursor, scope));
}

/** The rest of a macro's arguments as one array, with any `...` spread out. If none is, `plain` is given them too. */
export function readSpread(cursor: Cursor, scope: Scope, plain: Expr[] = []): Expr {
  const items = readList(cursor, /\s*\)/y, () => ({
    spreads: take(cursor, /\s*\.{3}/y),
    item: readValue(cursor, scope),
  }));
  if (!items.some(({ spreads }) => spreads)) plain.push(...items.map(({ item }) => item));
  if (plain.length > 0) return arrayOf(plain);
  return items.reduce((all, { spreads, item }) => call(spreads ? 'spread' : 'push', all, item), call('array'));
}

export function interpolated(words: string): Expr {
  const parts = words
    .split(/(`[^`]+`|\$[a-z]\w*)/i)
    .map((part, at) => (at % 2 === 0 ? value(part) : part.startsWith('`') ? value(part.slice(1, -1)) : variable(part)));
  return parts.reduce((a, b) => call('add', a, b));
}

type Compare = (a: Expr, b: Expr) => Expr;

/** The last comparison in an expression. In `$a is 1 or 2`, the side that is not true or false borrows it. */
const comparisons = new WeakMap<Expr, { left: Expr; right: Expr; make: Compare }>();

function logic(op: Operation): Compare {
  const unlessBoolean = (side: Expr, borrowed: Expr): Expr => call('choose', call('isBoolean', side), side, borrowed);
  return (a, b) => {
    const [first, second] = [comparisons.get(a), comparisons.get(b)];
    if (!second && a.is === 'value' && typeof a.value !== 'boolean')
      throw new Untranslatable(`several "${op}" before a comparison that they share`);
    const joined = call(
      op,
      second && !first ? unlessBoolean(a, second.make(a, second.right)) : a,
      first && !second ? unlessBoolean(b, first.make(first.left, b)) : b,
    );
    const last = second ?? first;
    if (last) comparisons.set(joined, last);
    return joined;
  };
}

function grammarFor(scope: Scope): Grammar {
  const comparing = (pattern: RegExp, make: Compare): [RegExp, Compare] => [
    pattern,
    (left, right) => {
      const comparison = make(left, right);
      scope.it = left;
      comparisons.set(comparison, { left, right, make });
      return comparison;
    },
  ];
  const grammar: Grammar = {
    operand: (cursor) => readProperties(cursor, scope, readOperand(cursor, scope, grammar)),
    levels: [
      [
        [/\s*and\b/y, logic('and')],
        [/\s*or\b/y, logic('or')],
      ],
      [
        comparing(/\s*is\s+not\s+in\b/y, (a, b) => not(call('contains', b, a))),
        comparing(/\s*is\s+in\b/y, (a, b) => call('contains', b, a)),
        comparing(/\s*does\s+not\s+contain\b/y, (a, b) => not(call('contains', a, b))),
        comparing(/\s*contains\b/y, (a, b) => call('contains', a, b)),
        ...ORDERINGS.map(([{ source }, make]) => comparing(new RegExp(`(?:\\s*is\\b)?${source}`, 'y'), make)),
        comparing(/\s*is\s+not\b/y, (a, b) => not(call('is', a, b))),
        comparing(/\s*is\b/y, (a, b) => call('is', a, b)),
      ],
      [
        [/\s*\+(?!=)/y, (a, b) => call('join', a, b)],
        [/\s*-(?!=)/y, (a, b) => call('without', a, b)],
      ],
      PRODUCTS,
    ],
  };
  return grammar;
}

function readOperand(cursor: Cursor, scope: Scope, grammar: Grammar): Expr {
  const literal = readLiteral(cursor);
  if (literal) return namesVariable(literal, scope.isSetting ?? false) ? interpolated(literal.value) : literal;
  take(cursor, /\s*/y);
  const [name] = take(cursor, VARIABLE) ?? [];
  if (name) return variable(name);
  const [, macro] = take(cursor, MACRO) ?? [];
  if (macro) {
    const start = cursor.at;
    if (!skipsDecoration(cursor, macro)) return valueOfMacro(macro, cursor, scope);
    if (hidesInline(cursor.source.slice(start, cursor.at)))
      throw new Untranslatable(`a stored (${macro}:) that hides text`);
    return value(true);
  }
  if (take(cursor, /\(/y)) return closed(readExpr(cursor, grammar), cursor, /\s*\)/y);
  if (take(cursor, /not\b/y)) return not(grammar.operand(cursor));
  if (take(cursor, /-/y)) return call('subtract', value(0), grammar.operand(cursor));
  if (take(cursor, /visits?\b/y)) return call('get', variable('visits'), variable('passage'));
  if (take(cursor, /turns?\b/y)) return variable('turns');
  if (scope.it && (take(cursor, /it\b/y) ?? isNext(cursor, /[<>+*/]|is\b|contains\b/y))) return scope.it;
  if (scope.it && take(cursor, /its\s+/y)) return propertyOf(scope.it, cursor, scope);
  const [, key] = take(cursor, /(\w+)\s+of\b/y) ?? [];
  if (key) return property(grammar.operand(cursor), key);
  throw unreadable(cursor);
}

function readProperties(cursor: Cursor, scope: Scope, of: Expr): Expr {
  // JavaScript's own, which older Harlowe lets through and many guides use for an inventory.
  if (take(cursor, /\.join\(/y)) return call('joinWith', of, ...readArguments(cursor, scope));
  if (take(cursor, /\.length\b/y)) return call('get', of, value('length'));
  if (take(cursor, /\[/y)) return call('get', of, closed(readValue(cursor, scope), cursor, /\s*\]/y));
  return take(cursor, /'s\s+(?=[\w("$])/y) ? readProperties(cursor, scope, propertyOf(of, cursor, scope)) : of;
}

function propertyOf(whole: Expr, cursor: Cursor, scope: Scope): Expr {
  const [key] = take(cursor, /\w+/y) ?? [];
  if (key) return property(whole, key);
  const worked = readOperand(cursor, scope, grammarFor(scope));
  if (worked.is === 'call' && ['push', 'spread', 'range'].includes(worked.op))
    throw new Untranslatable("several positions after one 's");
  // A position counts from 1, and a name is itself.
  const isPosition = call('is', worked, call('number', worked));
  return call(
    'get',
    whole,
    call('choose', isPosition, call('subtract', worked, call('less', value(0), worked)), worked),
  );
}

function property(whole: Expr, key: string): Expr {
  if (key === 'random') return call('pick', whole, { is: 'chance' });
  if (/^(?:any|some|all|start|end)$|^\d.*to/.test(key)) throw new Untranslatable(`the data name "${key}"`);
  const [, nth, isFromEnd] = /^(?:(\d+)(?:st|nd|rd|th))?(last)?$/.exec(key) ?? [];
  return call('get', whole, value(isFromEnd ? -Number(nth ?? 1) : nth ? Number(nth) - 1 : key));
}

const NONE = value(undefined);
const applying =
  (op: Operation) =>
  (args: Expr[]): Expr =>
    call(op, args[0] ?? NONE);
const folding =
  (op: Operation) =>
  (args: Expr[]): Expr =>
    args.reduce((a, b) => call(op, a, b));
const concatenated = (args: Expr[]): Expr => call('joinWith', arrayOf(args), value(''));
const namesOf = ([map = NONE]: Expr[]): Expr => call('sorted', call('keys', map));
const mapOf = (args: Expr[]): Expr =>
  tableOf(args.flatMap((key, at): [Expr, Expr][] => (at % 2 ? [] : [[key, args[at + 1] ?? NONE]])));

// oxfmt-ignore
const VALUES: Record<string, (args: Expr[]) => Expr> = {
  range: ([a = NONE, b = NONE]) => call('range', a, b), dm: mapOf, datamap: mapOf, str: concatenated, string: concatenated, text: concatenated, print: concatenated,
  num: applying('number'), number: applying('number'), round: applying('round'), floor: applying('floor'), ceil: applying('ceil'),
  trunc: applying('trunc'), abs: applying('abs'), min: folding('min'), max: folding('max'),
  uppercase: applying('upper'), lowercase: applying('lower'), upperfirst: applying('upperFirstWord'), trimmed: applying('trim'),
  random: ([a = NONE, b = value(0)]) => randomBetween(a, b),
  cond: ([test = NONE, yes = NONE, ...rest]): Expr => call('choose', test, yes, rest.length > 1 ? valueOf('cond', rest) : (rest[0] ?? NONE)),
  count: ([a = NONE, ...rest]) => rest.reduce((sum, b) => call('add', sum, call('count', a, b)), value(0)),
  dmnames: namesOf, datanames: namesOf, dmvalues: applying('valuesByName'), datavalues: applying('valuesByName'),
  savegame: () => value(true), savedgames: () => tableOf([]),
  history: () => variable('history'),
  visited: ([name = NONE]) => call('truthy', call('get', variable('visits'), name)),
};

/** The macros whose arguments may be spread. Each is given them as one array. */
// oxfmt-ignore
const LISTS: Record<string, (all: Expr) => Expr> = {
  a: (all) => all, array: (all) => all, sorted: (all) => call('sorted', all), reversed: (all) => call('reversed', all),
  shuffled: (all) => call('shuffled', all, { is: 'chance' }),
  joined: (all) => call('joinWith', call('slice', all, value(1)), call('get', all, value(0))),
};

function valueOf(name: string, args: Expr[]): Expr {
  return VALUES[name]?.(args) ?? NONE;
}

/** Reads a macro that gives a value. The cursor must be just after the macro's colon. */
export function valueOfMacro(written: string, cursor: Cursor, scope: Scope): Expr {
  const name = macroName(written);
  const [, ofPassage] = (name === 'passage' && take(cursor, /\s*\)'s\s+(name|tags)\b/y)) || [];
  if (ofPassage) return variable(ofPassage === 'name' ? 'passage' : 'tags');
  if (name === 'prompt' || name === 'confirm') {
    const [prompt = value(''), initial = value('')] = readArguments(cursor, scope);
    const held = variable(`asked${scope.first.length}`);
    const options = name === 'confirm' ? { options: [value('OK'), value('Cancel')] } : {};
    const answer = name === 'confirm' ? call('is', ANSWER, value('OK')) : ANSWER;
    scope.first.push({ is: 'ask', prompt, initial, ...options, body: [assign(held, answer)] });
    return held;
  }
  if (name === 'savegame' || name === 'savedgames') cursor.provide('saving and loading');
  if (name === 'either') {
    const items: Expr[] = [];
    const picked = call('pick', readSpread(cursor, scope, items), { is: 'chance' });
    return items.length > 0 ? withChoices(picked, items) : picked;
  }
  const ofList = Object.hasOwn(LISTS, name) && LISTS[name];
  if (ofList) return ofList(readSpread(cursor, scope));
  if (!Object.hasOwn(VALUES, name)) throw new Untranslatable(`the macro (${written}:)`);
  return valueOf(name, readArguments(cursor, scope));
}
