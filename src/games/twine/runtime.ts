// Twine's values and operators, which ink's own do not match. A translated story calls these through one external
// function. Stored editions name them, so none is ever renamed or removed.
import { chanceFrom } from '../../engine/chance.js';
import { hashSeed } from '../../engine/dice.js';
import { sameAnswer } from '../../engine/typing/answer.js';
import { StoryFault } from '../../engine/stories/fault.js';
import { asksLast } from '../../text/asked.js';
import {
  beginBeside,
  endBeside,
  escapeMarkdown,
  regionIn,
  styled,
  tidy,
  toLabel,
  withoutRegion,
  withRegion,
  wordsOf,
} from './card-text.js';

export const EXTERNAL = 'parlor_twine';
/** Begins the JSON of a value that ink has no type for. Alone, it is `undefined`. */
export const BOXED = '\u0001';
/** The variable that holds the name of the passage in play. */
export const HERE = 'parlor_passage';

const LONGEST_ARRAY = 10_000;
/** How many passages a story can go back. */
const MOST_MOMENTS = 20;

type Value = string | number | boolean | null | undefined | Value[] | { [key: string]: Value };
type Table = Record<string, Value>;

const isTable = (of: Value): of is Table => typeof of === 'object' && of !== null && !Array.isArray(of);
const list = (of: Value): Value[] => (Array.isArray(of) ? of : typeof of === 'string' ? Array.from(of) : []);

function show(of: Value): string {
  if (Array.isArray(of)) return of.map(show).join(',');
  if (!isTable(of)) return String(of);
  const entries = Object.entries(of).map(([key, item]) => `${key}: ${show(item)}`);
  return entries.join(', ');
}

const isNothing = (of: Value): boolean => of === undefined || of === null;
const same = (a: Value, b: Value): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && sorted(a) === sorted(b));
/** As JSON, with the keys of every map in order. */
const sorted = (of: Value): string =>
  JSON.stringify(of, (_, part: Value) =>
    isTable(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
const naturally = new Intl.Collator('en', { numeric: true });
const inOrder = (all: Value[]): Value[] =>
  all.toSorted((a, b) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : naturally.compare(show(a), show(b)),
  );
/** As JavaScript would turn an array or object into something to add or compare. */
const primitive = (of: Value): string | number | boolean | null | undefined =>
  isTable(of) ? '[object Object]' : Array.isArray(of) ? of.map((item) => primitive(item) ?? '').join(',') : of;
const areObjects = (...all: Value[]): boolean => all.every((of) => typeof of === 'object' && of !== null);
const compare = (a: Value, b: Value): number =>
  typeof a === 'string' && typeof b === 'string' ? Number(a > b) - Number(a < b) : Number(a) - Number(b);

/** A negative index counts from the end only if it is a number, and not a string. */
const placeOf = (all: Value[], key: Value): number =>
  typeof key === 'number' && key < 0 ? all.length + key : Number(key);

function get(whole: Value, key: Value): Value {
  if (isTable(whole)) return Object.hasOwn(whole, show(key)) ? whole[show(key)] : undefined;
  if (key === 'length' || (key === 'size' && Array.isArray(whole))) return list(whole).length;
  return Number.isInteger(Number(key)) ? list(whole)[placeOf(list(whole), key)] : undefined;
}

// oxfmt-ignore
const OPERATIONS = {
  truthy: (a) => Boolean(a), not: (a) => !a, and: (a, b) => a && b, or: (a, b) => a || b, choose: (a, b, c) => (a ? b : c),
  is: same, isBoolean: (a) => typeof a === 'boolean', isFilled: (a) => show(a ?? '').trim() !== '',
  like: (a, b) => (isNothing(a) || isNothing(b) ? isNothing(a) === isNothing(b) : same(a, b) || (typeof a !== typeof b && Number(a) === Number(b))),
  /** JavaScript's ===, == and +. No two arrays or objects are the same one. */
  identical: (a, b) => !areObjects(a, b) && a === b, loose: (a, b) => !areObjects(a, b) && primitive(a) == primitive(b),
  plus: (a, b): Value => OPERATIONS.add(primitive(a), primitive(b)),
  less: (a, b) => compare(a, b) < 0, atMost: (a, b) => compare(a, b) <= 0,

  add: (a, b) => (typeof a === 'string' || typeof b === 'string' ? show(a) + show(b) : Number(a) + Number(b)),
  /** Harlowe's sum, which also joins arrays, maps and changers. */
  join(a, b): Value {
    if (Array.isArray(a)) return [...a, ...list(b)];
    if (isTable(a) && isTable(b)) return { ...a, ...b };
    return typeof a === 'boolean' ? a && b : OPERATIONS.add(a, b);
  },
  subtract: (a, b) => (Array.isArray(a) ? a.filter((item) => !list(b).some((other) => same(item, other))) : Number(a) - Number(b)),
  /** Harlowe's difference, which also takes one string out of another. */
  without: (a, b): Value => (typeof a === 'string' ? a.split(show(b)).join('') : OPERATIONS.subtract(a, b)),
  multiply: (a, b) => Number(a) * Number(b), divide: (a, b) => Number(a) / Number(b), remainder: (a, b) => Number(a) % Number(b),
  min: (a, b) => Math.min(Number(a), Number(b)), max: (a, b) => Math.max(Number(a), Number(b)),
  floor: (a) => Math.floor(Number(a)), ceil: (a) => Math.ceil(Number(a)), round: (a) => Math.round(Number(a)),
  trunc: (a) => Math.trunc(Number(a)), abs: (a) => Math.abs(Number(a)),
  toFixed: (a, b) => Number(a).toFixed(Math.min(Math.max(Number(b ?? 0), 0), 100)),
  isNumber: (a) => Number.isFinite(Number(a)), number: (a) => Number(a), parseInt: (a) => parseInt(show(a), 10),

  string: show, upper: (a) => show(a).toUpperCase(), lower: (a) => show(a).toLowerCase(), trim: (a) => show(a).trim(),
  /** As SugarCube prints an array. */
  listed: (a) => (Array.isArray(a) ? a.map(show).join(', ') : a),
  upperFirst: (a) => show(a).replace(/\p{L}/u, (letter) => letter.toUpperCase()),
  /** SugarCube's, which changes only the first character, and Harlowe's, which lowers the rest of the first word. */
  upperStart: (a) => show(a).replace(/^./u, (first) => first.toUpperCase()),
  upperFirstWord: (a) => show(a).replace(/([\p{L}\d])([\p{L}\d]*)/u, (_, first: string, rest: string) => first.toUpperCase() + rest.toLowerCase()),
  print: (a, b) => escapeMarkdown(b ? show(a) : styled(show(a ?? ''))).replaceAll('\n', '<br>'),
  label: (a) => toLabel(show(a)), tidy: (a) => tidy(show(a)),
  /** A link that is pressed again and again must not grow the save. */
  gather: (a, b) => (show(a).includes(show(b)) ? a : show(a) + show(b)),
  erase: (a, b) => withoutRegion(show(a), show(b)),
  fill: (a, b, c) => withRegion(show(a), show(b), `<b>${show(c)}</b>`),
  beginBeside: (a, b, c) => beginBeside(show(a), show(b), show(c)), endBeside: (a, b) => endBeside(show(a), show(b)),
  wordsOfRegion: (a, b) => wordsOf(regionIn(show(a), show(b))),
  asksLast: (a, b) => asksLast(wordsOf(show(a)), show(b)),
  wordsIfShown: (a, b) => (wordsOf(show(a)).includes(show(b)) ? show(b) : ''),
  fail(a): never { throw new StoryFault('error', show(a)); },

  array: () => [], table: () => ({}), get,
  put(a, b, c): Value {
    if (typeof a === 'string' && typeof b === 'number') return list(a).toSpliced(b, 1, c).map(show).join('');
    if (!Array.isArray(a)) return { ...(isTable(a) && a), [show(b)]: c };
    if (Number(b) > LONGEST_ARRAY) throw new StoryFault('memory');
    if (b === 'length') return a.slice(0, Number(c));
    return Object.assign([...a], { [placeOf(a, b)]: c });
  },
  push: (a, b) => [...list(a), b], 
  count: (a, b) => (typeof a === 'string' ? b ? a.split(show(b)).length - 1 : 0 : list(a).filter((item) => same(item, b)).length),
  contains: (a, b) => (typeof a === 'string' ? a.includes(show(b)) : isTable(a) ? Object.hasOwn(a, show(b)) : list(a).some((item) => same(item, b))),
  keys: (a) => (isTable(a) ? Object.keys(a) : [...list(a).keys()]),
  sorted: (a) => inOrder(list(a)), reversed: (a) => list(a).toReversed(),
  valuesByName: (a) => (isTable(a) ? inOrder(Object.keys(a)).map((key) => a[show(key)]) : []),
  /** `b` is from 0 up to 1. */
  shuffled: (a, b) => chanceFrom(hashSeed(show(b))).shuffle(list(a)),
  indexOf: (a, b) => (typeof a === 'string' ? a.indexOf(show(b)) : list(a).indexOf(b)),
  slice: (a, b, c) => (typeof a === 'string' ? a : list(a)).slice(Number(b ?? 0), c === undefined ? c : Number(c)),
  addMoment: (a, b) => [...list(a), b].slice(-MOST_MOMENTS - 1),
  findMoment(a, b): Value {
    const names = list(a).map((moment) => get(moment, ''));
    return names.slice(0, -1).findLastIndex((name) => (typeof b === 'string' ? name === b : !b || name !== names.at(-1)));
  },
  flat: (a) => list(a).flat(), concat: (a, b) => (typeof a === 'string' ? a + show(b) : list(a).concat(b)),
  spread: (a, b) => [...list(a), ...list(b)],
  range(a, b): Value {
    const length = Math.abs(Number(b) - Number(a)) + 1;
    if (length > LONGEST_ARRAY) throw new StoryFault('memory');
    return Array.from({ length }, (_, at) => Math.min(Number(a), Number(b)) + at);
  },
  /** SugarCube's loops also go through a number, from 0. */
  counted: (a): Value => (typeof a !== 'number' ? a : a >= 1 ? OPERATIONS.range(0, a - 1) : []),
  joinWith: (a, b) => list(a).map(show).join(show(b ?? ',')),
  /** `b` is from 0 up to 1. */
  pick: (a, b) => list(a)[Math.floor(Number(b) * list(a).length)],
} satisfies Record<string, (a: Value, b: Value, c: Value) => Value>;

export type Operation = keyof typeof OPERATIONS;

/** `answers` gives what the player has typed, which is compared as forgivingly as in any story. */
export function twineFunction(answers: () => string[]): (name: string, ...args: unknown[]) => unknown {
  return (name, ...args) => {
    if (!Object.hasOwn(OPERATIONS, name)) throw new StoryFault('error', `there is no operation "${name}"`);
    const [a, b, c] = args.map(unbox);
    // `c` is false where the translator found that no answer can reach the test.
    const isTyped =
      /^(?:is|like|identical|loose)$/.test(name) && c !== false && typeof a === 'string' && typeof b === 'string';
    if (isTyped && answers().some((typed) => typed === a || typed === b)) return sameAnswer(a, b);
    // What a player typed is no markup.
    if (name === 'print')
      return OPERATIONS.print(
        a,
        answers().some((typed) => /[*/']/.test(typed) && show(a).includes(typed)),
      );
    return box((OPERATIONS[name as Operation] as (...of: Value[]) => Value)(a, b, c));
  };
}

function unbox(held: unknown): Value {
  if (typeof held !== 'string' || !held.startsWith(BOXED)) return held as Value;
  const json = held.slice(1);
  return !json ? undefined : /^(?:NaN|-?Infinity)$/.test(json) ? Number(json) : (JSON.parse(json) as Value);
}

function box(of: Value): unknown {
  if (typeof of === 'number' && !Number.isFinite(of)) return `${BOXED}${of}`;
  return of === undefined ? BOXED : typeof of === 'object' ? BOXED + JSON.stringify(of) : of;
}
