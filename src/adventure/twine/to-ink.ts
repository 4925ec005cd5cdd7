// Writes passages as ink. A passage gathers its text in a variable and notes which links it showed, since a later
// go-to throws both away. Then it shows the text, and offers those links.
import { BOXED, EXTERNAL } from './runtime.js';
import { call, type Expr, type Node, text, value, variable } from './tree.js';

/** What the whole story's ink needs to know, and gathers as its passages are written. */
export interface Book {
  /** The knot of a passage that is to be written too. Undefined if there is no such passage. */
  knotOf(passage: string): string | undefined;
  /** From Twine's names to ink's. */
  variables: Map<string, string>;
  strings: Set<string>;
  /** The variables that take typed answers. */
  answers: string[];
  hasJumps: boolean;
}

const CHANCES = 1_000_000;

export function quote(words: string): string {
  return `"${escape(words.replaceAll('\n', '<br>'))}"`;
}

export function escape(words: string): string {
  return words.replace(/[\\"{}|#/<>[\]]/g, '\\$&');
}

export function write(expr: Expr, book: Book): string {
  switch (expr.is) {
    case 'value':
      if (typeof expr.value === 'string') return (book.strings.add(expr.value), quote(expr.value));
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
    case 'call':
      return `${EXTERNAL}("${expr.op}", ${[0, 1, 2].map((at) => write(expr.args[at] ?? value(undefined), book)).join(', ')})`;
  }
}

/** `ending` is the id that the game ends with if the passage leaves no way on. */
export function writeKnot(knot: string, nodes: Node[], ending: string | undefined, book: Book): string[] {
  const code = (expr: Expr): string => write(expr, book);
  const offers: string[] = [];
  const boxes: string[] = [];
  const tunnels: string[] = [];
  let flags = 0;

  function goTo(to: Expr): string[] {
    if (to.is !== 'value') return ((book.hasJumps = true), [`~ target = ${code(to)}`, '-> jump']);
    const next = book.knotOf(String(to.value));
    return next ? [`-> ${next}`] : [];
  }

  function ask({ prompt, initial, options, body }: Node & { is: 'ask' }): string[] {
    const [answer, name] = [code(variable('answer')), `${knot}_ask${tunnels.length}`];
    const label = (expr: Expr): string => `{${code(call('label', expr))}}`;
    const choice = (option: Expr, shown = label(option)): string => `+ [${shown}]\n~ ${answer} = ${code(option)}`;
    const typed = `typed${book.answers.length}`;
    if (!options) book.answers.push(typed);
    const isBlank = (expr: Expr): boolean => expr.is === 'value' && !expr.value;
    const choices = options?.map((option) => choice(option)) ?? [
      `+ [${isBlank(prompt) ? '' : label(prompt)} # input: text ${typed}]\n~ ${answer} = ${typed}`,
      ...(isBlank(initial) ? [] : [choice(initial, `“${label(initial)}”`)]),
    ];
    tunnels.push(
      [
        `=== ${name} ===`,
        '-> show ->',
        ...(options && !isBlank(prompt) ? [`**${label(prompt)}**`.replaceAll('**', '\\*\\*')] : []),
        ...choices,
        '- ->->',
      ].join('\n'),
    );
    return [`-> ${name} ->`, ...lines(body)];
  }

  function line(node: Node): string[] {
    switch (node.is) {
      case 'text':
        return node.text ? [`~ out = out + ${quote(node.text)}`] : [];
      case 'print':
        return [`~ out = out + ${code(call('print', node.value))}`];
      case 'set':
        return [`~ ${code(variable(node.name))} = ${code(node.value)}`];
      case 'if':
        return [
          `{ ${code(call('truthy', node.test))}:`,
          ...orNothing(lines(node.yes)),
          '- else:',
          ...orNothing(lines(node.no)),
          '}',
        ];
      case 'while': {
        const at = tunnels.push('') - 1;
        const name = `${knot}_loop${at}`;
        const again = [`{ ${code(call('truthy', node.test))}:`, ...lines(node.body), `-> ${name}`, '}'];
        tunnels[at] = [`=== ${name} ===`, ...again, '->->'].join('\n');
        return [`-> ${name} ->`];
      }
      case 'goto':
        return goTo(node.to);
      case 'picture':
        return [`# IMAGE: ${escape(node.source)}`];
      case 'include':
        throw new Error('A passage is included before it is written.');
      case 'ask': {
        if (!node.waits) return ask(node);
        const flag = `f${flags++}`;
        boxes.push(`{ ${flag} != "":`, `~ ${flag} = ""`, ...ask(node), '}');
        return [`~ ${flag} = "?"`];
      }
      case 'link': {
        const last = node.body.at(-1);
        // As in Twine, a link to nowhere cannot be followed.
        if (last?.is === 'goto' && goTo(last.to).length === 0) return [];
        const [flag, at] = [`f${flags++}`, offers.push('') - 1];
        const after = [...(node.stays ? [] : [`~ ${flag} = ""`]), ...lines(node.body), '-> offer'];
        offers[at] = [`+ {${flag} != ""} [{${flag}}]`, ...after].join('\n');
        return [`~ ${flag} = ${code(call('label', node.label))}`];
      }
    }
  }

  const lines = (all: Node[]): string[] => merged(all).flatMap(line);
  const orNothing = (written: string[]): string[] => (written.length > 0 ? written : ['~ out = out']);

  const body = lines(nodes);
  return [
    `=== ${knot} ===`,
    ...Array.from({ length: flags }, (_, at) => `~ temp f${at} = ""`),
    ...body,
    '- (offer)',
    ...boxes,
    '-> show ->',
    ...offers,
    '+ ->',
    ...(ending ? [`# ending: ${ending}`] : []),
    '-> END',
    ...tunnels,
  ];
}

function merged(nodes: Node[]): Node[] {
  return nodes.reduce<Node[]>((all, node) => {
    const last = all.at(-1);
    if (last?.is === 'text' && node.is === 'text') all[all.length - 1] = text(last.text + node.text);
    else all.push(node);
    return all;
  }, []);
}

/** What every story needs. A move that adds no text shows the last text again. */
export const COMMON = `
EXTERNAL ${EXTERNAL}(op, a, b, c)
=== function ${EXTERNAL}(op, a, b, c) ===
~ return 0
=== show ===
~ out = ${EXTERNAL}("tidy", out, 0, 0)
{ out != "":
~ shown = out
}
~ out = ""
{shown}
->->`;
