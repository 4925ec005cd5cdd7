// Twine runs the markup in a string that it prints. Parlor can too, where the string is written in the macro.
import { randomBetween } from './expression.js';
import { assign, call, type Expr, hasMarkup, type Node, Untranslatable, value, variable } from './tree.js';

/** Stands for a part of the string that is worked out in play. A number follows. */
export const PART = '$parlorpart';

/** The items that an `either` picks from. */
const choices = new WeakMap<Expr, Expr[]>();

export function withChoices(picked: Expr, items: Expr[]): Expr {
  choices.set(picked, items);
  return picked;
}

/** `parse` reads a string as a passage, and `show` prints a value that has no markup. */
export function printed(expr: Expr, parse: (source: string) => Node[], show: (expr: Expr) => Node): Node[] {
  if (!holdsMarkup(expr)) return [show(expr)];
  const print = (inner = value('')): Node[] => printed(inner, parse, show);
  const items = choices.get(expr);
  if (items) {
    const roll = variable('_either');
    const picks = items.reduceRight<Node[]>(
      (no, item, at) => [{ is: 'if', test: call('is', roll, value(at)), yes: print(item), no }],
      [],
    );
    return [assign(roll, randomBetween(value(0), value(items.length - 1))), ...picks];
  }
  if (expr.is === 'call' && expr.op === 'choose' && expr.args[0])
    return [{ is: 'if', test: expr.args[0], yes: print(expr.args[1]), no: print(expr.args[2]) }];

  const parts = partsOf(expr);
  const source = parts.map((part, at) => (part.is === 'value' ? String(part.value) : `${PART}${at}\0`)).join('');
  const worked = parts.flatMap((part, at) => (part.is === 'value' ? [] : assign(variable(PART + at), part)));
  // A part would be read as code inside a macro, and a name would run on into the letters after it.
  if (worked.length > 0 && /<<|\([\w-]+:|\0(?:\w|\.\w|\[(?!\[))/.test(source))
    throw new Untranslatable('a macro or a name that is put together in a string');
  return [...worked, ...parse(source.replaceAll('\0', ''))];
}

function holdsMarkup(expr: Expr): boolean {
  return expr.is === 'call' ? expr.args.some(holdsMarkup) : expr.is === 'value' && hasMarkup(expr.value);
}

/** What a string is added up from. A sum that comes before the first string is one part. */
function partsOf(expr: Expr): Expr[] {
  const [left, right] = expr.is === 'call' && ['add', 'join', 'plus'].includes(expr.op) ? expr.args : [];
  if (!left || !right || !holdsMarkup(expr)) return [expr];
  return [...partsOf(left), ...partsOf(right)];
}
