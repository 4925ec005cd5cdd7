// The part of TwineScript that needs no JavaScript to run.
import { type Cursor, dropped, isNext, take, within } from '../cursor.js';
import {
  closed,
  expect,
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
import { goBack } from '../history.js';
import { withChoices } from '../printed.js';
import { settingValue, setupValue } from './setup.js';
import type { Operation } from '../runtime.js';
import {
  arrayOf,
  assign,
  call,
  type Expr,
  type Node,
  pathOf,
  tableOf,
  Untranslatable,
  value,
  variable,
  variablesIn,
} from '../tree.js';

const NONE = value(undefined);
const using =
  (op: Operation) =>
  (a: Expr, b: Expr): Expr =>
    call(op, a, b);

/** Two variables may hold one and the same array or object. Parlor keeps copies, so it goes by their contents. */
const comparing =
  (op: 'identical' | 'loose') =>
  (a: Expr, b: Expr): Expr =>
    pathOf(a) && pathOf(b) ? call('or', call(op, a, b), call('is', a, b)) : call(op, a, b);

const GRAMMAR: Grammar = {
  operand: (cursor) => readStepped(cursor),
  levels: [
    [[/\s*(?:\|\||or\b)/y, using('or')]],
    [[/\s*(?:&&|and\b)/y, using('and')]],
    [
      [/\s*(?:!==|isnot\b|is\s+not\b)/y, (a, b) => not(comparing('identical')(a, b))],
      [/\s*(?:===|is\b)/y, comparing('identical')],
      [/\s*(?:!=|neq\b)/y, (a, b) => not(comparing('loose')(a, b))],
      [/\s*(?:==|eq\b)/y, comparing('loose')],
    ],
    ORDERINGS,
    [
      [/\s*\+(?![+=])/y, using('plus')],
      [/\s*-(?![-=])/y, using('subtract')],
    ],
    PRODUCTS,
  ],
};

function readValue(cursor: Cursor): Expr {
  const test = readExpr(cursor, GRAMMAR);
  if (!take(cursor, /\s*\?/y)) return test;
  const yes = readValue(cursor);
  expect(cursor, /\s*:/y);
  return call('choose', test, yes, readValue(cursor));
}

/** Reads an expression up to the end of the text. */
export function readWhole(cursor: Cursor): Expr {
  return closed(readValue(cursor), cursor, /[\s;]*$/y);
}

const readArguments = (cursor: Cursor): Expr[] => readList(cursor, /\s*\)/y, () => readValue(cursor));
const timesVisited = (names: Expr[]): Expr =>
  (names.length > 0 ? names : [variable('passage')])
    .map((name) => call('or', call('get', variable('visits'), name), value(0)))
    .reduce((a, b) => call('min', a, b));
const applying =
  (op: Operation) =>
  ([a = NONE]: Expr[]): Expr =>
    call(op, a);
const clamped = ([a = NONE, min = NONE, max = NONE]: Expr[]): Expr => call('min', max, call('max', min, a));

const flat = (items: Expr[]): Expr => call('flat', arrayOf(items));
const lengthOf = (array: Expr): Expr => call('get', array, value('length'));

/** JavaScript gives these one argument more, such as where to start, which Parlor would ignore. */
const MOST_ARGUMENTS: Record<string, number> = {
  includes: 1,
  contains: 1,
  indexOf: 1,
  count: 1,
  toString: 0,
  parseInt: 1,
};

function argumentsFor(name: string, cursor: Cursor): Expr[] {
  const args = readArguments(cursor);
  const extra = Object.hasOwn(MOST_ARGUMENTS, name) && args[MOST_ARGUMENTS[name] ?? 0];
  const isDecimal = /parseInt|toString/.test(name) && extra && extra.is === 'value' && extra.value === 10;
  if (extra && !isDecimal) throw new Untranslatable(`${name}() with a starting place or a base`);
  return args;
}

const pushUnique = (array: Expr, item: Expr): Expr =>
  call('choose', call('contains', array, item), array, call('push', array, item));

// oxfmt-ignore
const FUNCTIONS: Record<string, (args: Expr[]) => Expr> = {
  random: ([a = NONE, b = value(0)]) => randomBetween(a, b), 'Math.random': () => ({ is: 'chance' }),
  either: (args) => withChoices(call('pick', flat(args), { is: 'chance' }), args),
  visited: timesVisited, hasVisited: (names) => call('truthy', timesVisited(names)),
  passage: () => variable('passage'), previous: () => variable('previous'), turns: () => variable('turns'),
  tags: ([name]) => { if (name) throw new Untranslatable('tags() of another passage'); return variable('tags'); },
  'Math.floor': applying('floor'), 'Math.ceil': applying('ceil'), 'Math.round': applying('round'), 'Math.trunc': applying('trunc'),
  'Math.abs': applying('abs'), 'Math.min': (args) => args.reduce(using('min')), 'Math.max': (args) => args.reduce(using('max')),
  'Math.clamp': clamped, Number: applying('number'), parseInt: applying('parseInt'), String: applying('string'), clone: ([a = NONE]) => a,
};

// oxfmt-ignore
const METHODS: Record<string, (args: Expr[]) => Expr> = {
  includes: ([a = NONE, b = NONE]) => call('contains', a, b), contains: ([a = NONE, b = NONE]) => call('contains', a, b),
  has: ([a = NONE, b = NONE]) => call('contains', a, b),
  includesAny: ([a = NONE, ...rest]) => call('less', lengthOf(call('subtract', flat(rest), a)), lengthOf(flat(rest))),
  includesAll: ([a = NONE, ...rest]) => not(lengthOf(call('subtract', flat(rest), a))),
  count: ([a = NONE, b = NONE]) => call('count', a, b), join: ([a = NONE, b = NONE]) => call('joinWith', a, b),
  random: ([a = NONE]) => call('pick', a, { is: 'chance' }), clamp: clamped,
  toFixed: (args) => call('toFixed', ...args), indexOf: (args) => call('indexOf', ...args), slice: (args) => call('slice', ...args),
  concat: (args) => args.reduce(using('concat')),
  first: ([a = NONE]) => call('get', a, value(0)), last: ([a = NONE]) => call('get', a, value(-1)),
  toUpperCase: applying('upper'), toLowerCase: applying('lower'), toUpperFirst: applying('upperStart'), trim: applying('trim'), toString: applying('string'),
};

/** Methods that change an array. Each gives the changed array. */
const CHANGES: Record<string, (array: Expr, item: Expr) => Expr> = {
  push: using('push'),
  pushUnique,
  add: pushUnique,
  delete: (array, item) => call('subtract', array, flat([item])),
  deleteAll: (array, item) => call('subtract', array, flat([item])),
};
const CHANGE = new RegExp(`\\.(${Object.keys(CHANGES).join('|')})\\(`, 'y');

/** `steps` takes the `++` and `--` inside an expression, where they can be done first. */
type Code = Cursor & { isSetting?: boolean; steps?: Node[] };

export function withSteps(cursor: Cursor, read: (cursor: Code) => Node[]): Node[] {
  const steps: Node[] = [];
  const nodes = read(Object.assign(cursor, { steps }));
  return [...steps, ...nodes];
}

function readStepped(cursor: Code): Expr {
  const [, before] = take(cursor, /\s*([+-])\1/y) ?? [];
  const target = readProperties(cursor, readOperand(cursor));
  const sign = before ?? take(cursor, /\s*([+-])\1/y)?.[1];
  if (!sign) return target;
  const [name = ''] = variablesIn(target);
  // It is done before the rest, which must make no difference.
  const isSafe = cursor.source.split(name).length === 2 && !/\?|&&|\|\||\b(?:and|or)\b/.test(cursor.source);
  if (!cursor.steps || !isSafe) throw new Untranslatable(`${sign}${sign} inside a condition or a longer calculation`);
  const old = variable(`_stepped ${cursor.steps.length}`);
  const next = call(sign === '+' ? 'add' : 'subtract', old, value(1));
  cursor.steps.push(assign(old, call('number', target)), assign(target, next));
  return before ? next : old;
}

function readOperand(cursor: Code): Expr {
  const literal = readLiteral(cursor);
  if (literal) return namesVariable(literal, cursor.isSetting ?? false) ? interpolated(literal.value, cursor) : literal;
  take(cursor, /\s*/y);
  const [name] = take(cursor, /[$_][a-z][\w$]*/iy) ?? [];
  if (name) return variable(name === '$args' ? '_args' : name);
  if (take(cursor, /undefined\b/y)) return NONE;
  if (take(cursor, /null\b/y)) return value(null);
  if (take(cursor, /!|not\b/y)) return not(GRAMMAR.operand(cursor));
  if (take(cursor, /ndef\b/y)) return call('is', GRAMMAR.operand(cursor), NONE);
  if (take(cursor, /def\b/y)) return not(call('is', GRAMMAR.operand(cursor), NONE));
  if (take(cursor, /-/y)) return call('subtract', value(0), GRAMMAR.operand(cursor));
  if (take(cursor, /\+/y)) return call('number', GRAMMAR.operand(cursor));
  if (take(cursor, /\[/y)) return arrayOf(readList(cursor, /\s*\]/y, () => readValue(cursor)));
  // A Set is an array that is only ever added to by `add`.
  if (take(cursor, /new Set\(\s*\)/y)) return arrayOf([]);
  if (take(cursor, /\{/y)) return readTable(cursor);
  if (take(cursor, /\(/y)) return closed(readValue(cursor), cursor, /\s*\)/y);
  if (take(cursor, /State\.turns\b/y)) return variable('turns');
  if (take(cursor, /State\.passage\b/y)) return variable('passage');
  const [, owner, key = ''] = take(cursor, /(setup|settings)\.(\w+)\b(?!\s*\()/y) ?? [];
  if (owner === 'setup') return setupValue(key, cursor, readValue);
  if (owner) {
    cursor.provide('settings');
    return settingValue(key, cursor);
  }
  if (take(cursor, /Save\.[\w.]+(?:\([^()]*\))?/y)) {
    cursor.provide('saving and loading');
    return value(false);
  }
  const [, word, opens] = take(cursor, /([a-z$][\w.]*)(\s*\()?/iy) ?? [];
  if (!word) throw unreadable(cursor);
  const known = opens && Object.hasOwn(FUNCTIONS, word) && FUNCTIONS[word];
  if (!known) throw new Untranslatable(`the JavaScript ${word}${opens ? '()' : ''}`);
  return known(argumentsFor(word, cursor));
}

function readTable(cursor: Cursor): Expr {
  const entries = readList(cursor, /\s*\}/y, (): [Expr, Expr] => {
    const key = readLiteral(cursor) ?? value(take(cursor, /\s*(\w+)/y)?.[1]);
    expect(cursor, /\s*:/y);
    return [key, readValue(cursor)];
  });
  return tableOf(entries);
}

function readProperties(cursor: Cursor, of: Expr): Expr {
  if (isNext(cursor, CHANGE)) return of;
  if (take(cursor, /\[/y)) {
    const key = readValue(cursor);
    expect(cursor, /\s*\]/y);
    // As a string, since a negative number would count from the end.
    return readProperties(cursor, call('get', of, key.is === 'value' ? key : call('string', key)));
  }
  const [, name, opens] = take(cursor, /\.([a-z_]\w*)(\()?/iy) ?? [];
  if (!name) return of;
  if (!opens) return readProperties(cursor, call('get', of, value(name)));
  const method = Object.hasOwn(METHODS, name) && METHODS[name];
  if (!method) throw new Untranslatable(`the JavaScript method .${name}()`);
  return readProperties(cursor, method([of, ...argumentsFor(name, cursor)]));
}

const SIGNS: Record<string, Operation> = {
  '+': 'plus',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
};

/** What `<<set>>` holds, to its end. */
export function readStatements(from: Cursor): Node[] {
  const cursor = { ...from, isSetting: true };
  const nodes: Node[] = [];
  while (!take(cursor, /[\s,;]*$/y)) {
    take(cursor, /[\s,;]*/y);
    nodes.push(...withSteps(cursor, readStatement));
  }
  return nodes;
}

function readStatement(cursor: Cursor): Node[] {
  if (take(cursor, /(?:Engine|UI)\.restart\(\)/y)) return [{ is: 'end' }];
  if (take(cursor, /Engine\.backward\(\)/y)) return [goBack(value(false))];
  const [, provided] =
    take(cursor, /(Save|Setting|UI(?=\.(?:saves|settings)))\.[\w.]+\((?:[^()]|\([^()]*\))*\)/y) ?? [];
  if (provided) {
    cursor.provide(/sav/i.test(cursor.source) ? 'saving and loading' : 'settings');
    return [];
  }
  const [setting] =
    take(cursor, /UI\.\w+\(\)|UIBar\.[\w.()]+|Config\.(?:saves|ui|history|audio|passages\.nobr)[^$]*$/y) ?? [];
  if (setting) return dropped(cursor, /[\w.]+/.exec(setting)?.[0] ?? '');
  const [, leading] = take(cursor, /([+-])\1/y) ?? [];
  const target = readProperties(cursor, readOperand(cursor));
  const change = CHANGES[take(cursor, CHANGE)?.[1] ?? ''];
  if (change) return [assign(target, readArguments(cursor).reduce(change, target), target)];
  const [operator, step, sign] = leading
    ? [leading, leading]
    : (take(cursor, /\s*(?:to\b|([+-])\1|([-+*/%]?)=(?!=))/y) ?? []);
  if (!operator) throw unreadable(cursor);
  const op = SIGNS[step ?? sign ?? ''];
  const right = step ? value(1) : readValue(cursor);
  return [assign(target, op ? call(op, step ? call('number', target) : target, right) : right)];
}

export const NAKED =
  /(?:\$|(?<![\p{L}\p{N}_])_)[A-Za-z]\w*(?:\.[A-Za-z_]\w*|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|[$_]\w+)\])*/uy;

/** A variable written in the text. If it is not set, it shows its own name. */
export function bareVariable(name: string, cursor: Cursor): Expr {
  const held = readWhole(within(cursor, name));
  return call('choose', call('like', held, NONE), value(name), call('listed', held));
}

export function interpolated(words: string, cursor: Cursor): Expr {
  if (/<<[a-z=-].*>>/i.test(words)) throw new Untranslatable('a macro inside a link');
  const parts = words
    .split(new RegExp(`(${NAKED.source})`, 'u'))
    .map((part, at) => (at % 2 ? bareVariable(part, cursor) : value(part)));
  return parts.reduce((a, b) => call('add', a, b));
}
