// What a passage does, whichever format it was written in.
import { LINK_MARK } from './card-text.js';
import type { Operation } from './runtime.js';
import type { Styles } from './styles.js';

export type Expr =
  | { is: 'value'; value: string | number | boolean | null | undefined }
  /** The name includes its `$` or `_`. The translator's own variables have neither. */
  | { is: 'variable'; name: string }
  | { is: 'call'; op: Operation; args: Expr[] }
  /** A fresh number from 0 up to 1. */
  | { is: 'chance' };

export type Node =
  /** HTML, in which a line break counts. */
  | { is: 'text'; text: string }
  | { is: 'print'; value: Expr }
  /** `inside` is the array or map that it changes a part of. */
  | { is: 'set'; name: string; value: Expr; inside?: Expr }
  | If
  /** Its body only sets variables and shows text. */
  | { is: 'while'; test: Expr; body: Node[] }
  /** Its body runs when it is chosen. Unless it `stays`, that is once, or if it `piles` once for each time that it was shown. */
  | { is: 'link'; label: Expr; body: Node[]; stays?: boolean; piles?: boolean }
  /** A link on words that stand elsewhere, offered only while they do. `label` finds them in `PAGE`. */
  | { is: 'click'; label: Expr; body: Node[]; stays?: boolean }
  /**
   * One that `waits` lets the rest of the passage run first. One that `isEarly` works out its target when its link is
   * shown. `backTo` is the place in the history that it returns to.
   */
  | { is: 'goto'; to: Expr; waits?: boolean; isEarly?: boolean; backTo?: Expr }
  | { is: 'end' }
  /** Its body runs once the rest of the page has. */
  | { is: 'late'; body: Node[] }
  | { is: 'include'; passage: Expr; isSilent?: boolean }
  /** A named hook or an element with an id. One that is `hidden` has its macros `run` all the same, or else `unrun`. */
  | { is: 'region'; name: string; body: Node[]; hidden?: 'run' | 'unrun' }
  /** `macro` is as it was written, for a refusal. */
  | {
      is: 'change';
      how: 'replace' | 'append' | 'prepend' | 'rerun' | 'show' | 'hide' | 'toggle';
      name: string;
      macro: string;
      body: Node[];
    }
  /** Its text goes beside a region that is yet to be shown, or else on a line of its own. */
  | { is: 'beside'; name: string; isAfter: boolean; body: Node[] }
  /** Takes back a region's links, and any of its text that is yet to be shown. */
  | { is: 'clear'; name: string }
  | Ask
  | { is: 'picture'; source: string };

export interface Ask {
  is: 'ask';
  prompt: Expr;
  initial: Expr;
  /** If given, the answer is chosen from these rather than typed. */
  options?: Expr[];
  /** A box waits until the passage has been shown, and its answer then stands in its place. */
  waits?: boolean;
  /** What is shown in its place until it is answered. */
  placeholder?: Expr | undefined;
  isNumber?: boolean;
  body: Node[];
}

export interface If {
  is: 'if';
  test: Expr;
  yes: Node[];
  no: Node[];
}

export interface Passage {
  name: string;
  tags: string[];
  text: string;
}

/** How one story format reads a story. */
export interface Format {
  /** What a variable holds before it is set. */
  unset: 0 | undefined;
  /** Whether two variables can hold one and the same array or map. */
  sharesValues: boolean;
  /** The passages that run first, and before and after each of the others. */
  surround(passages: Passage[]): { startup: Passage[]; header: Passage[]; footer: Passage[] };
  parse(passage: Passage, reader: Reader): Node[];
}

export interface Reader {
  passages: Passage[];
  script: string;
  /** The version of the story format. */
  version: string;
  styles: Styles;
  /** Each `#id` that a passage names. */
  ids: Set<string>;
  /** Notes something that can change the story, and is left out or done differently. */
  lose(what: string): void;
  /** Notes something that is left out because Parlor does it by itself, such as saving. */
  provide(what: string): void;
  /** Notes a piece of decoration that is left out. */
  drop(what: string): void;
  skipScript(): void;
}

/** Something that would change the story, and has no translation. Its message names it. */
export class Untranslatable extends Error {}

export const TOO_DEEP = 'markup that is nested too deeply, or too long a calculation';

export const value = (of: string | number | boolean | null | undefined): Expr => ({ is: 'value', value: of });
export const variable = (name: string): Expr => ({ is: 'variable', name });
export const call = (op: Operation, ...args: Expr[]): Expr => ({ is: 'call', op, args });
export const text = (of: string): Node => ({ is: 'text', text: of });
export const when = (test: Expr, yes: Node[]): If => ({ is: 'if', test, yes, no: [] });

/** ink's parser cannot nest calls deeply, so a long list is made in halves. */
function inHalves<T>(items: T[], join: Operation, make: (few: T[]) => Expr): Expr {
  if (items.length <= 4) return make(items);
  const half = items.length >> 1;
  return call(join, inHalves(items.slice(0, half), join, make), inHalves(items.slice(half), join, make));
}

export function arrayOf(items: Expr[]): Expr {
  return inHalves(items, 'spread', (few) => few.reduce((array, item) => call('push', array, item), call('array')));
}

export function tableOf(entries: [key: Expr, item: Expr][]): Expr {
  return inHalves(entries, 'join', (few) => few.reduce((table, entry) => call('put', table, ...entry), call('table')));
}

/** What an `ask` puts its answer in, for its body to read. */
export const ANSWER = variable('answer');
/** All the text that the passage has shown. */
export const PAGE = variable('page');

/** Values are copied, never shared, so a part is changed by replacing the whole. */
export function assign(target: Expr, to: Expr, inside?: Expr): Node {
  if (target.is === 'variable') return { is: 'set', name: target.name, value: to, ...(inside && { inside }) };
  const [whole, key] = target.is === 'call' && target.op === 'get' ? target.args : [];
  if (!whole || !key) throw new Untranslatable('setting something that is not a variable');
  return assign(whole, call('put', whole, key, to), inside ?? whole);
}

/** Stops the turn, and tells the player why. */
export function failure(message: Expr): Node {
  return { is: 'print', value: call('fail', message) };
}

/** A link's words stay in their sentence, underlined. One that does nothing, or only restarts, is just its words. */
export function shownLink(label: Expr, body: Node[], stays = false): Node[] {
  const words: Node = { is: 'print', value: label };
  const isIdle = body.every((node) => node.is === 'end' || (node.is === 'text' && !node.text.trim()));
  return isIdle ? [words] : [text(`<u>${LINK_MARK}`), words, text('</u>'), { is: 'link', label, body, stays }];
}

/** Begins the name of the variable that holds what a loop goes through. */
export const LOOPED = 'all';

/** Runs `body` for each item of an array or map. */
export function forEach(all: Expr, item: string, key: string | undefined, body: Node[]): Node[] {
  const [whole, keys, at] = [variable(LOOPED + item), variable(`keys${item}`), variable(`at${item}`)];
  const next = [
    ...(key ? [assign(variable(key), call('get', keys, at))] : []),
    assign(variable(item), call('get', whole, call('get', keys, at))),
    assign(at, call('add', at, value(1))),
  ];
  const test = call('less', at, call('get', keys, value('length')));
  return [
    assign(whole, all),
    assign(keys, call('keys', whole)),
    assign(at, value(0)),
    { is: 'while', test, body: [...next, ...body] },
  ];
}

/** Whether Twine would run part of it when it is printed. */
export function hasMarkup(of: unknown): boolean {
  return typeof of === 'string' && /\[\[|<<\/?[a-z=-]|\([a-z-]+:/i.test(of);
}

export function variablesIn(expr: Expr): string[] {
  return expr.is === 'variable' ? [expr.name] : expr.is === 'call' ? expr.args.flatMap(variablesIn) : [];
}

/** As in `$hero.bag.`, with `*` for a key that is worked out. Empty if it is no variable, nor a part of one. */
export function pathOf(expr: Expr | undefined): string {
  if (expr?.is === 'variable') return `${expr.name}.`;
  if (expr?.is === 'call' && expr.op === 'counted') return pathOf(expr.args[0]);
  const [whole, key] = expr?.is === 'call' && expr.op === 'get' ? expr.args : [];
  const path = whole && pathOf(whole);
  return path ? `${path}${key?.is === 'value' ? key.value : '*'}.` : '';
}

export function literalOf(expr: Expr | undefined, what: string): string {
  if (expr?.is === 'value' && typeof expr.value === 'string') return expr.value;
  throw new Untranslatable(`${what} with a name that is worked out during play`);
}

export function childrenOf(node: Node): Node[] {
  return node.is === 'if' ? [...node.yes, ...node.no] : 'body' in node ? node.body : [];
}

/** In the order that they are written. */
export function everyNode(nodes: Node[]): Node[] {
  return nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);
}

export function contains(nodes: Node[], ...kinds: Node['is'][]): boolean {
  return nodes.some((node) => kinds.includes(node.is) || contains(childrenOf(node), ...kinds));
}

/** A copy of the nodes with each one changed, innermost first. */
export function rewritten(nodes: Node[], change: (node: Node) => Node | Node[]): Node[] {
  return nodes.flatMap((node) => {
    if (node.is === 'if') return change({ ...node, yes: rewritten(node.yes, change), no: rewritten(node.no, change) });
    return change('body' in node ? { ...node, body: rewritten(node.body, change) } : node);
  });
}

export function reworded(nodes: Node[], change: (text: string) => string): Node[] {
  return rewritten(nodes, (node) => (node.is === 'text' ? text(change(node.text)) : node));
}

/** A copy of the nodes that prints no text where it stands. */
export function silenced(nodes: Node[]): Node[] {
  return nodes.flatMap((node): Node | Node[] => {
    if (node.is === 'if') return { ...node, yes: silenced(node.yes), no: silenced(node.no) };
    if (node.is === 'while') return { ...node, body: silenced(node.body) };
    if (node.is === 'region') return node.hidden === 'unrun' ? [] : silenced(node.body);
    if (node.is === 'include') return { ...node, isSilent: true };
    if (node.is === 'ask') return node.waits ? [] : node;
    if (node.is === 'link') return node.label === WAIT ? node : [];
    return ['set', 'goto', 'end', 'change', 'late'].includes(node.is) ? node : [];
  });
}

const WAIT = value('…');

/** A player cannot be expected to beat a shorter timer. */
const LONGEST_PAUSE_MS = 2000;

/**
 * What Twine shows after a delay, such as "3s", is shown at once. If it does more than show, waiting becomes a choice,
 * unless it only sets variables after a short pause.
 */
export function delayed(body: Node[], delay: string, reader: Reader): Node[] {
  const unasked = rewritten(body, (node) => (node.is === 'link' || node.is === 'click' ? [] : node));
  const waiting: Node[] = [{ is: 'link', label: WAIT, body }];
  const sets = everyNode(unasked).some((node) => node.is === 'set' && !node.name.includes(' '));
  if (!sets && !contains(unasked, 'goto', 'end')) {
    reader.drop('delays');
    return contains(unasked, 'change', 'include') ? waiting : body;
  }
  const ms = parseFloat(delay.replace(/["']/g, '')) * (/ms/.test(delay) ? 1 : 1000);
  const isAtOnce = ms <= LONGEST_PAUSE_MS && !contains(unasked, 'goto', 'end');
  reader.lose(
    isAtOnce ? 'a timer sets a variable, which happens at once' : 'a timer runs out only if the player presses "…"',
  );
  return isAtOnce ? [{ is: 'late', body }] : waiting;
}

/** Whether any condition among `nodes` reads a variable that the box sets. */
export function isCheckedBy({ body }: Ask, nodes: Node[]): boolean {
  const names = body.flatMap((node) => (node.is === 'set' ? node.name : []));
  return everyNode(nodes).some(
    (node) => node.is === 'if' && variablesIn(node.test).some((name) => names.includes(name)),
  );
}
