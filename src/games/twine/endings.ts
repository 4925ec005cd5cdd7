// Which passages end a game, besides those with no way on.
import { wordsOf } from './card-text.js';
import { childrenOf, contains, everyNode, type Expr, type Node, type Passage, rewritten, variablesIn } from './tree.js';

const TAG = /^ending[:=](.+)/i;
const SAYS_AGAIN =
  /\b(?:the end(?! of)|ending|game over|you (?:win|won|lose|lost|died?|are dead)|(?:^|(?:play|try|start|begin|go) )again|restart|re-?try|replay|start (?:over|anew)|new game|beginning|fin|fim|ende|de nuevo|reiniciar|recommencer|rejouer|recomeçar|nochmal|von vorn)\b|конец|заново|おわり|もう一度/i;
// "The end of the corridor" is no ending.
const SAYS_OVER = /\b(?:the end|ending|game over|fin|fim|ende)\b(?! (?:of|d[aeou]|de[lrs])\b)|конец|おわり/i;

/** The name in a tag such as `ending:Lost-at-Sea`. */
export function taggedEnding({ tags }: Passage): string | undefined {
  return tags.flatMap((tag) => TAG.exec(tag)?.[1]?.replace(/[-_]+/g, ' ') ?? [])[0];
}

/**
 * Whether a passage's only way on is to play again. A side page or a hub also leads back to the start, so it must say
 * that it is an end, or the start must be a title page. Nor may the story remember anything on the way round.
 */
export function leadsOnlyToRestart(
  passage: Passage,
  own: Node[],
  start: Node[],
  isStart: (to: Expr) => boolean,
): boolean {
  const exits = exitsOf(own);
  if (exits.length === 0 || !exits.every(isStart) || passage.tags.includes('no-ending')) return false;
  const reset = new Set(everyNode(start).flatMap((node) => (node.is === 'set' ? node.name : [])));
  const isKept = (name: string): boolean => /^\$|^(?:visits|history|turns|previous)$/.test(name) && !reset.has(name);
  const remembers =
    everyNode(own).some((node) => node.is === 'set' && isKept(node.name)) ||
    everyNode(start).some(
      (node) =>
        (node.is === 'if' && variablesIn(node.test).some(isKept)) ||
        (node.is === 'set' && node.name.startsWith('$') && variablesIn(node.value).includes(node.name)),
    );
  if (remembers) return false;

  const labels = everyNode(own).flatMap((node) =>
    node.is === 'link' && node.label.is === 'value' ? String(node.label.value) : [],
  );
  const isSaid =
    labels.some((label) => SAYS_AGAIN.test(label)) ||
    SAYS_OVER.test([passage.name, wordsOf(passage.text).slice(-200)].join(' ')) ||
    passage.tags.some((tag) => /^end(?:ing)?$/i.test(tag));
  const fromStart = new Set(exitsOf(start).map((to) => (to.is === 'value' ? to.value : undefined)));
  return isSaid || (fromStart.size === 1 && !fromStart.has(passage.name));
}

/** Leaves what only reveals text. The words of the other links stay. */
export function withoutExits(page: Node[]): Node[] {
  return rewritten(page, (node) => {
    if (node.is === 'link' || node.is === 'click') return node.stays || contains(node.body, 'end') ? [] : node;
    return node.is === 'goto' ? { is: 'end' } : node;
  });
}

/** Whether the passage always leads to another, whatever the variables hold. */
export function leadsOn(nodes: Node[]): boolean {
  return nodes.some((node) => {
    if (node.is === 'if') return leadsOn(node.yes) && leadsOn(node.no);
    return node.is === 'goto' || (['link', 'ask', 'region', 'beside'].includes(node.is) && leadsOn(childrenOf(node)));
  });
}

function exitsOf(nodes: Node[]): Expr[] {
  return everyNode(nodes).flatMap((node) => (node.is === 'goto' ? node.to : []));
}
