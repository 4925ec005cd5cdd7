// What a passage does, whichever format it was written in.
import type { Operation } from './runtime.js';

export type Expr =
  | { is: 'value'; value: string | number | boolean | undefined }
  /** With its `$` or `_`. Ours have neither. */
  | { is: 'variable'; name: string }
  | { is: 'call'; op: Operation; args: Expr[] }
  /** A fresh number from 0 up to 1. */
  | { is: 'chance' };

export type Node =
  /** HTML, in which a line break counts. */
  | { is: 'text'; text: string }
  | { is: 'print'; value: Expr }
  | { is: 'set'; name: string; value: Expr }
  | If
  /** Its body only sets variables and shows text. */
  | { is: 'while'; test: Expr; body: Node[] }
  /** Its body runs when it is chosen. Unless it `stays`, that is once. */
  | { is: 'link'; label: Expr; body: Node[]; stays?: boolean }
  | { is: 'goto'; to: Expr }
  | { is: 'include'; passage: string; isSilent?: boolean }
  /** With `options`, one of them is chosen rather than typed. A box `waits` until the passage has been shown. */
  | { is: 'ask'; prompt: Expr; initial: Expr; options?: Expr[]; waits?: boolean; body: Node[] }
  | { is: 'picture'; source: string };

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
  /** The passages that run first, and before and after each of the others. */
  surround(passages: Passage[]): { startup: Passage[]; header: Passage[]; footer: Passage[] };
  parse(passage: Passage, reader: Reader): Node[];
}

export interface Reader {
  passages: Passage[];
  script: string;
  /** Notes a piece of decoration that is left out. */
  drop(what: string): void;
  skipScript(): void;
}

/** Something that would change the story, and has no translation. Its message names it. */
export class Untranslatable extends Error {}

export const value = (of: string | number | boolean | undefined): Expr => ({ is: 'value', value: of });
export const variable = (name: string): Expr => ({ is: 'variable', name });
export const call = (op: Operation, ...args: Expr[]): Expr => ({ is: 'call', op, args });
export const text = (of: string): Node => ({ is: 'text', text: of });
export const arrayOf = (items: Expr[]): Expr => items.reduce((array, item) => call('push', array, item), call('array'));

/** What an `ask` puts its answer in, for its body to read. */
export const ANSWER = variable('answer');

/** Values are copied, never shared, so a part is changed by replacing the whole. */
export function assign(target: Expr, to: Expr): Node {
  if (target.is === 'variable') return { is: 'set', name: target.name, value: to };
  const [whole, key] = target.is === 'call' && target.op === 'get' ? target.args : [];
  if (!whole || !key) throw new Untranslatable('setting something that is not a variable');
  return assign(whole, call('put', whole, key, to));
}

/** A link's words stay in their sentence, underlined. */
export function shownLink(label: Expr, body: Node[], stays = false): Node[] {
  return [text('<u>'), { is: 'print', value: label }, text('</u>'), { is: 'link', label, body, stays }];
}

export function literalOf(expr: Expr | undefined, what: string): string {
  if (expr?.is === 'value' && typeof expr.value === 'string') return expr.value;
  throw new Untranslatable(`${what} with a name that is worked out during play`);
}

export function childrenOf(node: Node): Node[] {
  return node.is === 'if' ? [...node.yes, ...node.no] : 'body' in node ? node.body : [];
}

export function contains(nodes: Node[], ...kinds: Node['is'][]): boolean {
  return nodes.some((node) => kinds.includes(node.is) || contains(childrenOf(node), ...kinds));
}

/** The same, with its text changed. */
export function reworded(nodes: Node[], change: (text: string) => string): Node[] {
  return nodes.map((node) => {
    if (node.is === 'text') return text(change(node.text));
    if (node.is === 'if') return { ...node, yes: reworded(node.yes, change), no: reworded(node.no, change) };
    return 'body' in node ? { ...node, body: reworded(node.body, change) } : node;
  });
}

/** The same, showing nothing. */
export function silenced(nodes: Node[]): Node[] {
  return nodes.flatMap((node): Node | [] => {
    if (node.is === 'if') return { ...node, yes: silenced(node.yes), no: silenced(node.no) };
    if (node.is === 'while') return { ...node, body: silenced(node.body) };
    if (node.is === 'include') return { ...node, isSilent: true };
    return node.is === 'set' || node.is === 'goto' || (node.is === 'ask' && !node.waits) ? node : [];
  });
}

/** What Twine shows after a delay is shown at once. If it leaves the passage, waiting becomes a choice. */
export function delayed(body: Node[]): Node[] {
  return contains(
    body.filter(({ is }) => is !== 'link'),
    'goto',
  )
    ? [{ is: 'link', label: value('…'), body }]
    : body;
}
