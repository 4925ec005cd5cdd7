// Writes Twine's expressions as ink.
import { BOXED, EXTERNAL } from './runtime.js';
import { ANSWER, call, type Expr, hasMarkup, TOO_DEEP, Untranslatable, value, variablesIn } from './tree.js';

/** What the whole story's ink needs to know, and gathers as its passages are written. */
export interface StoryContext {
  /** The knot of a passage that is to be written too. Undefined if there is no such passage. */
  knotOf(passage: string): string | undefined;
  /** Maps Twine's variable names to ink's. */
  variables: Map<string, string>;
  /** The strings not yet tried as the names of passages. */
  strings: Set<string>;
  /** The words and numbers that the story compares with, which the checker tries as answers. */
  compared: Set<string>;
  /** The variables that take typed answers. */
  answers: string[];
  /** For each variable, those that it is set from. */
  sources: Map<string, Set<string>>;
  /** For each test of equality, the variables in it. */
  equalities: string[][];
  /** Notes that the passage leads to one whose name is worked out in play. */
  noteJump(): void;
}

const EQUALITIES = ['is', 'like', 'identical', 'loose'];
const COMPARISONS = [...EQUALITIES, 'less', 'atMost', 'contains'];
const CHANCES = 1_000_000;
/** The deepest nesting of calls that ink's parser can take. */
const DEEPEST = 35;

export function quote(words: string): string {
  return `"${escape(words.replaceAll('\n', '<br>'))}"`;
}

export function escape(words: string): string {
  return words.replace(/[\\"{}|#/<>[\]]/g, '\\$&');
}

export function write(expr: Expr, book: StoryContext, depth = 0): string {
  if (depth > DEEPEST) throw new Untranslatable(TOO_DEEP);
  switch (expr.is) {
    case 'value':
      if (typeof expr.value === 'string') {
        if (hasMarkup(expr.value))
          throw new Untranslatable('a link or macro inside a string that is not printed at once');
        book.strings.add(expr.value);
        return quote(expr.value);
      }
      if (expr.value === null) return `"${BOXED}null"`;
      if (typeof expr.value !== 'number') return expr.value === undefined ? `"${BOXED}"` : String(expr.value);
      // ink's own numbers are short, and its fractions inexact.
      return Number.isInteger(expr.value) && Math.abs(expr.value) < 2 ** 31
        ? String(expr.value)
        : write(call('number', value(String(expr.value))), book);
    case 'variable':
      if (!book.variables.has(expr.name)) book.variables.set(expr.name, `v${book.variables.size}`);
      return book.variables.get(expr.name) ?? '';
    case 'chance':
      return `${EXTERNAL}("divide", RANDOM(0, ${CHANCES - 1}), ${CHANCES}, 0)`;
    case 'call': {
      if (COMPARISONS.includes(expr.op))
        for (const arg of expr.args) if (arg.is === 'value' && arg.value) book.compared.add(String(arg.value));
      const args = [0, 1, 2].map((at) => write(expr.args[at] ?? value(undefined), book, depth + 1));
      if (EQUALITIES.includes(expr.op)) args[2] = `\0${book.equalities.push(variablesIn(expr)) - 1}\0`;
      return `${EXTERNAL}("${expr.op}", ${args.join(', ')})`;
    }
  }
}

/** For each test of equality, the story's variables in it that may hold a typed answer. That is known only at the end. */
export function findTypedTests({ sources, equalities }: StoryContext): string[][] {
  const typed = new Set(variablesIn(ANSWER));
  // The loop also visits the names that are added on the way.
  for (const name of typed) for (const [other, from] of sources) if (from.has(name)) typed.add(other);
  return equalities.map((names) => names.filter((name) => typed.has(name)));
}

export function markTypedTests(ink: string, tests: string[][]): string {
  return ink.replace(/\0(\d+)\0/g, (_, at: string) => String(Boolean(tests[Number(at)]?.length)));
}
