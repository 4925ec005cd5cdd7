// Writes one passage as ink. It gathers its text in a variable and notes which links it showed, since a later go-to
// throws both away. Then it shows the text, and offers those links.
import { BOX, marksOf, toLabel } from './card-text.js';
import { rewind } from './history.js';
import { EXTERNAL } from './runtime.js';
import { type StoryContext, escape, quote, write } from './to-ink.js';
import {
  ANSWER,
  type Ask,
  call,
  contains,
  isCheckedBy,
  type Expr,
  failure,
  type If,
  type Node,
  PAGE,
  text,
  value,
  variablesIn,
} from './tree.js';

type Goto = Node & { is: 'goto' };

const isBlank = (expr: Expr): boolean => expr.is === 'value' && !String(expr.value ?? '').trim();
const orNothing = (lines: string[]): string[] => (lines.length > 0 ? lines : ['~ out = out']);
/** Stands for the lines that take back a region's links, until all of those are known. */
const CLEARS = '// clears ';
/** A condition takes as much of ink's parser as this many nested calls. */
const BLOCK = 3;

/** `ending` is the id that the game ends with if the passage leaves no way on. */
export function writeKnot(knot: string, nodes: Node[], ending: string | undefined, book: StoryContext): string[] {
  let depth = 0;
  const code = (expr: Expr): string => write(expr, book, depth);
  const [offers, boxes, clicks, departures, tunnels]: [string[], string[], string[], string[], string[]] = [
    [],
    [],
    [],
    [],
    [],
  ];
  /** For each flag, the regions that it was raised in. */
  const flags: string[][] = [];
  const regions: string[] = [];
  /** Which offers each region holds, and where among them a link goes that is put beside one. */
  const [spans, places]: [Map<string, [first: number, end: number]>, number[]] = [new Map(), []];
  /** The boxes, and the links that can be pressed again, each with its flag. */
  const [asked, staying] = [new Map<string, Ask>(), new Map<string, Node[]>()];
  const newFlag = (within = regions): string => `f${flags.push([...within]) - 1}`;
  const page = contains(nodes, 'click') ? code(PAGE) : undefined;
  const gather = page ? [`~ ${page} = ${EXTERNAL}("gather", ${page}, out, 0)`] : [];
  const finish = [...(ending ? [`# ending: ${ending}`] : []), '-> END'];
  /** Fixed words are written out, so that the checker can quote them. */
  const labelOf = (label: Expr, held: string): string =>
    label.is === 'value' ? escape(toLabel(String(label.value))) : `{${held}}`;

  /** The flags that hold the targets of links, as they were when those were shown. */
  const targets = new Map<Node, string>();

  function goTo({ to, backTo }: Goto, held = code(to)): string[] {
    if (to.is !== 'value') {
      book.noteJump();
      const back = backTo ? [`~ place = ${code(backTo)}`, ...rewind('place', book)] : [];
      return [`~ target = ${held}`, ...back, '-> jump'];
    }
    const next = book.knotOf(String(to.value));
    return next ? [`-> ${next}`] : line(failure(value(`there is no passage "${to.value}"`)));
  }

  function ask({ prompt, initial, options, isNumber, body }: Ask, first: string[] = []): string[] {
    const [answer, name, typed] = [code(ANSWER), `${knot}_ask${tunnels.length}`, `typed${book.answers.length}`];
    const labels: string[] = [];
    const label = (expr: Expr): string =>
      labelOf(expr, `l${labels.push(`~ temp l${labels.length} = ${code(call('label', expr))}`) - 1}`);
    const choice = (option: Expr, shown = label(option), test = ''): string =>
      `+ ${test}[${shown}]\n~ ${answer} = ${code(option)}`;
    const isFilled = (expr: Expr): string => (expr.is === 'value' ? '' : `{${code(call('isFilled', expr))}} `);
    if (!options) book.answers.push(typed);
    const choices = options?.map((option) => choice(option)) ?? [
      `+ [${isBlank(prompt) ? '' : label(prompt)} # input: ${prompt.is === 'value' && /\byour name\b/i.test(String(prompt.value)) ? 'name' : 'text'} ${typed}]\n~ ${answer} = ${typed}`,
      ...(isBlank(initial) ? [] : [choice(initial, `“${label(initial)}”`, isFilled(initial))]),
      // A reply cannot be blank. A button with no words is called Continue.
      ...(isBlank(initial) && !isNumber ? [choice(value(''), escape('<b></b>'))] : []),
    ];
    const words = prompt.is === 'value' ? toLabel(String(prompt.value)) : '';
    const isAsked = `${EXTERNAL}("asksLast", shown, ${quote(words)}, 0)`;
    const heading =
      options && !isBlank(prompt) ? [`{ ${isAsked} == false:`, `\\<b\\>${label(prompt)}\\<\\/b\\>`, '}'] : [];
    tunnels.push(
      [
        `=== ${name} ===`,
        ...labels,
        ...gather,
        '-> show ->',
        ...heading,
        ...choices,
        '-',
        ...(isNumber ? [`{${code(call('isNumber', ANSWER))} == false: -> ${name}}`] : []),
        '->->',
      ].join('\n'),
    );
    return [`-> ${name} ->`, ...first, ...lines(body)];
  }

  /** Its flag is "?" while it waits, and "!" once it is answered. */
  function box(node: Ask): string[] {
    const flag = newFlag();
    const [opens, closes] = marksOf(BOX + flag);
    const fill = `~ shown = ${EXTERNAL}("fill", shown, ${quote(BOX + flag)}, ${code(call('print', ANSWER))})`;
    asked.set(flag, node);
    boxes.push(`{ ${flag} == "?":`, `~ ${flag} = "!"`, ...ask(node, [fill]), '-> offer', '}');
    const placeholder: Node[] = node.placeholder ? [{ is: 'print', value: node.placeholder }] : [];
    return [...lines([text(opens), ...placeholder, text(closes)]), `~ ${flag} = "?"`];
  }

  /** While a link on the page may turn an answer down, the player can give another. */
  function offerAgain([flag, node]: [string, Ask]): string[] {
    const tests = [...staying].flatMap(([link, body]) => (isCheckedBy(node, body) ? `${link} != ""` : []));
    if (tests.length === 0) return [];
    const label = node.prompt.is === 'value' ? labelOf(node.prompt, '') : '…';
    return [`+ {${flag} == "!"} {${tests.join(' or ')}} [✏️ ${label}]`, `~ ${flag} = "?"`, '-> offer'];
  }

  function offer(node: Node & { is: 'link' | 'click' }): string[] {
    const last = node.body.at(-1);
    const isOnlyWayOn = last?.is === 'goto' && !contains(node.body.slice(0, -1), 'goto');
    // As in Twine, a link to nowhere cannot be followed.
    if (isOnlyWayOn && last.to.is === 'value' && !book.knotOf(String(last.to.value))) return [];
    const [flag, at] = [newFlag(), offers.push('') - 1];
    const words = node.is === 'click' ? newFlag() : flag;
    const early = node.body.flatMap((step) => {
      if (step.is !== 'goto' || !step.isEarly || step.to.is === 'value') return [];
      targets.set(step, newFlag([]));
      return `~ ${targets.get(step)} = ${code(call('string', step.to))}`;
    });
    const piles = node.is === 'link' && node.piles;
    const left = piles ? `${EXTERNAL}("slice", ${flag}, 1, ${code(value(undefined))})` : '""';
    const after = [...(node.stays ? [] : [`~ ${flag} = ${left}`]), ...lines(node.body, 0), '-> offer'];
    if (node.is === 'link' && node.stays && last?.is !== 'goto') staying.set(flag, node.body);
    offers[at] = [`+ {${words} != ""} [${labelOf(node.label, words)}]`, ...after].join('\n');
    if (piles) return [...early, `~ ${flag} = ${flag} + "?"`];
    if (node.is === 'link')
      return [...early, `~ ${flag} = ${node.label.is === 'value' ? '"?"' : code(call('label', node.label))}`];
    clicks.push(`~ ${words} = ${EXTERNAL}("and", ${flag}, ${code(node.label)}, 0)`);
    return [...early, `~ ${flag} = "?"`];
  }

  function line(node: Node): string[] {
    switch (node.is) {
      case 'text':
        return node.text ? [`~ out = out + ${quote(node.text)}`] : [];
      case 'print':
        return [`~ out = out + ${code(call('print', node.value))}`];
      case 'set':
        book.sources.set(node.name, new Set([...(book.sources.get(node.name) ?? []), ...variablesIn(node.value)]));
        return [`~ ${code({ is: 'variable', name: node.name })} = ${code(node.value)}`];
      case 'if': {
        const written = branchesOf(node).flatMap(([test, branch]) => [
          `- ${test ? code(call('truthy', test)) : 'else'}:`,
          ...orNothing(lines(branch, depth + BLOCK)),
        ]);
        return ['{', ...written, '}'];
      }
      case 'while': {
        const at = tunnels.push('') - 1;
        const name = `${knot}_loop${at}`;
        const again = [`{ ${code(call('truthy', node.test))}:`, ...lines(node.body, BLOCK), `-> ${name}`, '}'];
        tunnels[at] = [`=== ${name} ===`, ...again, '->->'].join('\n');
        return [`-> ${name} ->`];
      }
      case 'goto': {
        if (!node.waits) return goTo(node, targets.get(node));
        const flag = newFlag([]);
        // Of several go-tos, the last wins.
        departures.unshift(`{ ${flag} != "":`, ...goTo(node, flag), '}');
        return [`~ ${flag} = ${node.to.is === 'value' ? '"?"' : (targets.get(node) ?? code(call('string', node.to)))}`];
      }
      case 'end':
        return ['-> show ->', ...finish];
      case 'picture':
        return [`# IMAGE: ${escape(node.source)}`];
      case 'region': {
        const [opens, closes] = marksOf(node.name);
        const from = offers.length;
        regions.push(node.name);
        const written = lines([text(opens), ...node.body, text(closes)]);
        regions.pop();
        if (!spans.has(node.name)) spans.set(node.name, [from, offers.length]);
        return written;
      }
      case 'beside': {
        const [id, from] = [quote(`${node.isAfter ? 'after' : 'before'} ${regions.length}`), offers.length];
        const [first, end] = spans.get(node.name) ?? [from, from];
        const written = lines(node.body);
        for (let at = from; at < offers.length; at++) places[at] ??= (node.isAfter ? end : first) - 0.5;
        const begin = `~ out = ${EXTERNAL}("beginBeside", out, ${quote(node.name)}, ${id})`;
        return [begin, ...written, `~ out = ${EXTERNAL}("endBeside", out, ${id}, 0)`];
      }
      case 'clear': {
        const erase = (held: string): string => `~ ${held} = ${EXTERNAL}("erase", ${held}, ${quote(node.name)}, 0)`;
        return [erase('out'), erase('shown'), ...(page ? [erase(page)] : []), CLEARS + node.name];
      }
      case 'ask':
        return node.waits ? box(node) : ask(node);
      case 'link':
      case 'click':
        return offer(node);
      case 'include':
      case 'change':
      case 'late':
        throw new Error('A page is put together before it is written.');
    }
  }

  function lines(all: Node[], at = depth): string[] {
    const outer = depth;
    depth = at;
    const written = merged(all).flatMap(line);
    depth = outer;
    return written;
  }

  const body = lines(nodes);
  const lowered = (region: string): string[] =>
    flags.flatMap((within, at) => (within.includes(region) ? `~ f${at} = ""` : []));
  return [
    ...flags.map((_, at) => `~ temp f${at} = ""`),
    ...(page ? [`~ ${page} = ""`] : []),
    ...body,
    '- (offer)',
    ...departures,
    ...boxes,
    ...gather,
    ...clicks,
    '-> show ->',
    ...[...offers.entries()].sort(([a], [b]) => (places[a] ?? a) - (places[b] ?? b)).map(([, written]) => written),
    ...[...asked].flatMap(offerAgain),
    '+ ->',
    ...finish,
    ...tunnels,
  ]
    .flatMap((written) => written.split('\n'))
    .flatMap((written) => (written.startsWith(CLEARS) ? lowered(written.slice(CLEARS.length)) : written));
}

/** A chain of else-ifs, side by side. Text before one of them is shown whichever way it goes. */
function branchesOf(first: If): [test: Expr | undefined, body: Node[]][] {
  const branches: ReturnType<typeof branchesOf> = [];
  for (let [node, lead]: [If, Node[]] = [first, []]; ;) {
    branches.push([node.test, [...lead, ...node.yes]]);
    const [between, next] = [node.no.slice(0, -1), node.no.at(-1)];
    if (next?.is !== 'if' || between.some(({ is }) => is !== 'text'))
      return [...branches, [undefined, [...lead, ...node.no]]];
    [node, lead] = [next, merged([...lead, ...between])];
  }
}

function merged(nodes: Node[]): Node[] {
  return nodes.reduce<Node[]>((all, node) => {
    const last = all.at(-1);
    if (last?.is === 'text' && node.is === 'text') all[all.length - 1] = text(last.text + node.text);
    else all.push(node);
    return all;
  }, []);
}

/** The ink that every translated story needs. A move that adds no text shows the last text again. */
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
