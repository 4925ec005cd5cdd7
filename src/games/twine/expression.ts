// Parses an expression by operator precedence. Each format brings its own operands and operators.
import { type Cursor, take } from './cursor.js';
import { assign, call, childrenOf, type Expr, hasMarkup, type Node, Untranslatable, value, variable } from './tree.js';

export interface Grammar {
  operand(cursor: Cursor): Expr;
  /** Lowest precedence first. The operators in one list have equal precedence. */
  levels: [RegExp, (left: Expr, right: Expr) => Expr][][];
}

export function readExpr(cursor: Cursor, grammar: Grammar, level = 0): Expr {
  const operators = grammar.levels[level];
  if (!operators) return grammar.operand(cursor);
  for (let left = readExpr(cursor, grammar, level + 1); ;) {
    const [, combine] = operators.find(([pattern]) => take(cursor, pattern)) ?? [];
    if (!combine) return left;
    left = combine(left, readExpr(cursor, grammar, level + 1));
  }
}

/** Items with commas between, up to and past `end`. */
export function readList<T>(cursor: Cursor, end: RegExp, readItem: () => T): T[] {
  const items: T[] = [];
  while (!take(cursor, end)) {
    items.push(readItem());
    if (take(cursor, /\s*,/y)) continue;
    expect(cursor, end);
    break;
  }
  return items;
}

export function readLiteral(cursor: Cursor): Expr | undefined {
  const [, double, single, number, truth] =
    take(cursor, /\s*(?:"((?:\\[^]|[^"\\])*)"|'((?:\\[^]|[^'\\])*)'|(\d+(?:\.\d+)?|\.\d+)(?![\w])|(true|false)\b)/y) ??
    [];
  const quoted = double ?? single;
  if (quoted === undefined) return number ? value(Number(number)) : truth ? value(truth === 'true') : undefined;
  return value(quoted.replace(/\\([^])/g, (_, next: string) => (next === 'n' ? '\n' : next)));
}

export function expect(cursor: Cursor, pattern: RegExp): void {
  if (!take(cursor, pattern)) throw unreadable(cursor);
}

/** What was read, once its closing mark has been passed. */
export function closed<T>(read: T, cursor: Cursor, end: RegExp): T {
  expect(cursor, end);
  return read;
}

/** Twine fills in a string's variables when it is printed, which for one that is kept may be much later. */
export function namesVariable(literal: Expr, isKept: boolean): literal is { is: 'value'; value: string } {
  const does = literal.is === 'value' && !hasMarkup(literal.value) && /\$[a-z]/i.test(String(literal.value));
  if (does && isKept) throw new Untranslatable('a variable inside a string that is kept for later');
  return does;
}

export function unreadable({ source, at }: Cursor): Untranslatable {
  if (!source.slice(at).trim()) return new Untranslatable(`code that stops short, after "${source.trim().slice(-30)}"`);
  return new Untranslatable(
    `code that Parlor cannot read, at "${source
      .slice(at, at + 30)
      .trim()
      .replace(/\s+/g, ' ')}"`,
  );
}

export const not = (expr: Expr): Expr => call('not', expr);

/** A whole number from `min` to `max`. */
export function randomBetween(min: Expr, max: Expr): Expr {
  const count = call('add', call('abs', call('subtract', max, min)), value(1));
  return call('add', call('min', min, max), call('floor', call('multiply', { is: 'chance' }, count)));
}

/**
 * A translation may use one roll in several places, as a `<<switch>>` does in each case. Such a roll is made once, into
 * a variable whose name begins with `prefix`.
 */
export function withRollsKept(passage: Node[], prefix: string): Node[] {
  const uses = new Map<Expr, number>();
  for (const roll of rollsIn(passage)) uses.set(roll, (uses.get(roll) ?? 0) + 1);
  const shared = new Set([...uses].flatMap(([roll, count]) => (count > 1 ? roll : [])));
  let kept = 0;
  const keep = (nodes: Node[]): Node[] =>
    nodes.flatMap((node) => {
      const own = [...new Set(rollsIn(node))].filter((roll) => shared.has(roll));
      if (own.length === 0) return node;
      const inner = (node.is === 'if' ? [node.yes, node.no] : [childrenOf(node)]).map(rollsIn);
      const isInner = (roll: Expr): boolean =>
        inner.some((rolls) => rolls.filter((each) => each === roll).length === uses.get(roll));
      // Changing the roll itself changes it wherever it is used.
      const rolls = own
        .filter((roll) => !isInner(roll))
        .map((roll) => assign(Object.assign<object, Expr>(roll, variable(`${prefix} ${kept++}`)), { is: 'chance' }));
      if (node.is === 'if') return [...rolls, { ...node, yes: keep(node.yes), no: keep(node.no) }];
      if (!('body' in node)) return [...rolls, node];
      return [...rolls, { ...node, body: [...keep(node.body), ...(node.is === 'while' ? rolls : [])] }];
    });
  return shared.size > 0 ? keep(passage) : passage;
}

/** Once for each use. */
function rollsIn(part: unknown): Expr[] {
  if (typeof part !== 'object' || part === null) return [];
  return (part as Expr).is === 'chance' ? [part as Expr] : Object.values(part).flatMap(rollsIn);
}

export const PRODUCTS: Grammar['levels'][number] = [
  [/\s*\*(?![*=])/y, (a, b) => call('multiply', a, b)],
  [/\s*\/(?!=)/y, (a, b) => call('divide', a, b)],
  [/\s*%(?!=)/y, (a, b) => call('remainder', a, b)],
];

export const ORDERINGS: Grammar['levels'][number] = [
  [/\s*(?:<=|lte\b)/y, (a, b) => call('atMost', a, b)],
  [/\s*(?:>=|gte\b)/y, (a, b) => call('atMost', b, a)],
  [/\s*(?:<|lt\b)/y, (a, b) => call('less', a, b)],
  [/\s*(?:>|gt\b)/y, (a, b) => call('less', b, a)],
];
