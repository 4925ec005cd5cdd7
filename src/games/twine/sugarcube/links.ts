// Parses SugarCube's links and macro arguments.
import { type Cursor, isNext, splitLink, take, within } from '../cursor.js';
import { readLiteral } from '../expression.js';
import { PART } from '../printed.js';
import { interpolated, readStatements, readWhole } from './values.js';
import { call, type Expr, type Node, Untranslatable, value } from '../tree.js';

export const LINK = /\[\[((?:(?!\]\]|\]\[|\[\[)[^])+)(?:\]\[((?:(?!\]\](?!\]))[^]){0,2000}))?\]\]/y;

export interface InWidget {
  /** The widgets that are being read, outermost first. */
  widgets?: string[];
  /** The innermost widget's arguments, if it does not change them. */
  given?: Expr[];
}

/** A link's target is code only if no passage has that name. */
export function targetOf(written: string, cursor: Cursor): Expr {
  const name = written.trim();
  if (name.includes(PART)) return interpolated(name, cursor);
  const isCode = /^[$_"']|^setup\.|^\w+\(.*\)$/.test(name) && !cursor.passages.some((passage) => passage.name === name);
  return isCode ? readWhole(within(cursor, name)) : value(name);
}

// Words that may be code are tried as code. If they cannot be read, only those that must be code are refused.
const MAY_BE_CODE = /^\s*(?:[$_"'`(\d]|setup\.|\w+\()/;
const MUST_BE_CODE = /["']\s*\+\s*[$_a-z]|[$_][a-z][\w.]*\(|^\s*setup\.|\$\{/i;

/** A link's words are run as code, as in `"Greet " + $name`. Where that gives no words, they stand as written. */
function labelOf(written: string, cursor: Cursor): Expr {
  if (written.includes(PART) || /<<.*>>/.test(written)) return interpolated(written, cursor);
  if (!MAY_BE_CODE.test(written)) return value(written);
  const [, , quoted] = /^\s*(["'])((?:(?!\1)[^\\])*)\1\s*$/.exec(written) ?? [];
  if (quoted !== undefined) return value(quoted);
  try {
    const words = readWhole(within(cursor, written));
    if (words.is === 'value') return value(String(words.value));
    const isNoWords = call('or', call('like', words, value(undefined)), call('isBoolean', words));
    return call('choose', isNoWords, value(written), call('listed', words));
  } catch (error) {
    if (error instanceof Untranslatable && !MUST_BE_CODE.test(written)) return value(written);
    throw error;
  }
}

export function partsOf(
  [, inside = '', setter = '']: RegExpExecArray,
  cursor: Cursor,
): [label: Expr, to: Expr, setters: Node[]] {
  const [label, target] = splitLink(inside);
  const to = targetOf(target, cursor);
  // A link with no words of its own shows the name of its passage.
  const showsTarget = label === inside && to.is === 'value';
  return [showsTarget ? to : labelOf(label, cursor), to, readStatements(within(cursor, setter))];
}

/** A macro's arguments have spaces between. A link gives two: its words and its target. */
export function argumentsOf(written: string, outer: Cursor & InWidget): Expr[] {
  const cursor = within(outer, written);
  const args: Expr[] = [];
  while (!take(cursor, /\s*$/y)) {
    take(cursor, /\s*/y);
    const link = take(cursor, LINK);
    const literal = link ? undefined : (readLiteral(cursor) ?? readGiven(cursor, outer));
    if (isNext(cursor, /\[img\[/y)) throw new Untranslatable('a picture as the words of a macro');
    const [word = '', code] = (link ?? literal) ? [] : (take(cursor, /`([^`]*)`|\S+/y) ?? []);
    if (link?.[2]) throw new Untranslatable('a link with a setter inside a macro');
    if (link) args.push(...(partsOf(link, cursor).slice(0, 2) as Expr[]));
    else
      args.push(
        literal ??
          ((code ?? /^(?:[$_]|set(?:up|tings)\.)\w/.test(word))
            ? readWhole(within(cursor, code ?? word))
            : value(word)),
      );
  }
  return args;
}

/** A widget may hand on the name of a variable or passage, which must be known before play. */
function readGiven(cursor: Cursor, { given }: InWidget): Expr | undefined {
  const [word = '', at] = take({ ...cursor }, /[$_]args\[(\d+)\](?!\S)/y) ?? [];
  const known = given?.[Number(at)];
  if (known?.is !== 'value') return undefined;
  cursor.at += word.length;
  return known;
}
