// Assembles the page of one passage: its header and footer, what it includes and what it changes.
import { withRollsKept } from './expression.js';
import {
  assign,
  call,
  contains,
  everyNode,
  type Expr,
  failure,
  type Format,
  LOOPED,
  type Node,
  type Passage,
  pathOf,
  type Reader,
  rewritten,
  silenced,
  text,
  Untranslatable,
  value,
  variable,
  when,
} from './tree.js';
import { noteLoss, type Notes, orRefuse } from './notes.js';
import { withPiles } from './piles.js';
import { finderOf, type TwineStory } from './read.js';
import { withChanges } from './regions.js';
import { readStyles } from './styles.js';

/** Included passages are written out in place, so a few can multiply without end. */
const MOST_NODES = 200_000;

/** Gives a function that puts some passages together, as the page of `owner`. Each is parsed when it is first needed. */
export function createPages(
  { passages, script, stylesheet, version }: TwineStory,
  format: Format,
  notes: Notes,
): (owner: string, parts: Passage[]) => Node[] {
  const find = finderOf(passages);
  const parsed = new Map<Passage, Node[]>();
  const styles = readStyles(stylesheet);
  const ids = new Set(passages.flatMap((passage) => passage.text.match(/#[\w-]+/g) ?? []));
  let written = 0;

  function spend(nodes: Node[]): Node[] {
    written += everyNode(nodes).length + 1;
    if (written > MOST_NODES)
      throw new Untranslatable(
        `over ${MOST_NODES.toLocaleString('en')} pieces of text and macros, with all that is included`,
      );
    return nodes;
  }

  function nodesOf(passage: Passage, outer: Passage[]): Node[] {
    const reader: Reader = {
      passages,
      script,
      version,
      drop: (what) => void notes.dropped.add(what),
      styles,
      ids,
      lose: (what) => noteLoss(notes, what, `"${passage.name}"`),
      provide: (what) => void notes.provided.add(what),
      skipScript: () => void notes.scripted.add(`"${passage.name}"`),
    };
    return orRefuse(notes, passage.name, () => {
      if (outer.includes(passage)) throw new Untranslatable('passages that include each other without end');
      if (!parsed.has(passage))
        parsed.set(passage, withRollsKept(format.parse(passage, reader), `_roll ${passage.name}`));
      return rewritten(spend(parsed.get(passage) ?? []), (node) => {
        if (node.is === 'picture' && node.source.startsWith('data:')) {
          notes.dropped.add('pictures embedded as data');
          return [];
        }
        if (node.is !== 'include') return node;
        const inner = included(node.passage, [...outer, passage]);
        return node.isSilent ? silenced(inner) : inner;
      });
    });
  }

  function included(name: Expr, outer: Passage[]): Node[] {
    if (name.is === 'value') {
      const other = find(String(name.value));
      if (!other)
        notes.warnings.add(`The passage "${outer.at(-1)?.name}" includes "${name.value}", which does not exist.`);
      return other ? nodesOf(other, outer) : [];
    }
    const start = fixedStart(name);
    if (!start) throw new Untranslatable('an included passage whose whole name is worked out during play');
    const held = variable('_included name');
    const choice = passages
      .filter((other) => other.name.startsWith(start) && !outer.includes(other))
      .reduce<Node[]>(
        (no, other) => [{ is: 'if', test: call('is', held, value(other.name)), yes: nodesOf(other, outer), no }],
        [failure(call('add', call('add', value('the passage "'), held), value('" cannot be included')))],
      );
    return [assign(held, name), ...choice];
  }

  return (owner, parts) =>
    orRefuse(notes, owner, () => {
      const refused = notes.refusals.size;
      const whole = parts.flatMap((part) => [...nodesOf(part, []), text('\n')]);
      // Once a part has failed to translate, further errors might only be its consequences.
      if (notes.refusals.size > refused) return [];
      const nodes = withChanges(
        withPiles(withBoxesStaying(withLateLast(whole))),
        spend,
        (what) => void notes.dropped.add(what),
      );
      const all = everyNode(nodes);
      if (
        all.some((node) => node.is === 'while' && contains(node.body, 'link', 'click', 'goto', 'end', 'ask', 'clear'))
      )
        throw new Untranslatable('a loop that does more than set and show');
      if (format.sharesValues) refuseSharing(all);
      return nodes;
    });
}

/** Behind a link, the page is already there, so nothing waits. */
function withLateLast(page: Node[]): Node[] {
  const inPlace = (nodes: Node[]): Node[] => rewritten(nodes, (node) => (node.is === 'late' ? node.body : node));
  const unasked = rewritten(page, (node) =>
    node.is === 'link' || node.is === 'click' ? { ...node, body: inPlace(node.body) } : node,
  );
  const last: Node[] = [];
  const first = rewritten(unasked, (node) => {
    if (node.is !== 'late') return node;
    const isDue = variable(`_late ${last.length}`);
    last.push(when(isDue, node.body));
    return assign(isDue, value(true));
  });
  return [...first, ...last];
}

/** A box that leads on is asked first, so beside any other way on it offers its passage instead of going there. */
function withBoxesStaying(page: Node[]): Node[] {
  if (everyNode(page).filter(({ is }) => is === 'link' || is === 'click' || is === 'ask').length < 2) return page;
  const offered = (node: Node): Node => (node.is === 'goto' ? { is: 'link', label: value('…'), body: [node] } : node);
  return rewritten(page, (node) =>
    node.is === 'ask' && node.waits ? { ...node, body: node.body.map(offered) } : node,
  );
}

/** The words that a name begins with, as in `"Room " + $number`. */
function fixedStart(name: Expr | undefined): string {
  if (name?.is === 'value') return String(name.value);
  return name?.is === 'call' && ['add', 'join', 'plus'].includes(name.op) ? fixedStart(name.args[0]) : '';
}

/** Until the passage is left, JavaScript would show a change to an array or object under both of its names. */
function refuseSharing(nodes: Node[]): void {
  const [shared, looped]: [string[], string[]] = [['_args.'], []];
  const inLoops = new Set(nodes.flatMap((node) => (node.is === 'while' ? everyNode(node.body) : [])));
  for (const node of nodes) {
    if (node.is !== 'set') continue;
    const [changed, source] = [pathOf(node.inside), pathOf(node.value)];
    const isInside = (path: string): boolean => changed.startsWith(path);
    if (shared.some(isInside) || looped.some((path) => isInside(path) && changed !== path))
      throw new Untranslatable(`an array or object under two names, one of them ${node.name}`);
    // A loop's length is fixed when it begins, but it reads each item only on reaching it.
    const isPush = node.value.is === 'call' && node.value.op === 'push';
    if (inLoops.has(node) && !isPush && looped.includes(changed))
      throw new Untranslatable(`a loop that changes ${node.name} while it goes through it`);
    if (source && node.name.startsWith(LOOPED)) looped.push(source);
    else if (source) shared.push(source, `${node.name}.`);
  }
}
