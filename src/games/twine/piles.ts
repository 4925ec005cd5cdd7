// A link that can be pressed again may add another copy of some link each time. One button stands for all the copies.
import { type Node, Untranslatable } from './tree.js';

export function withPiles(nodes: Node[], isRepeated = false): Node[] {
  const repeats = isRepeated && nodes[0]?.is !== 'clear';
  return nodes.map((node): Node => {
    if (node.is === 'if') return { ...node, yes: withPiles(node.yes, repeats), no: withPiles(node.no, repeats) };
    if (node.is === 'change') return { ...node, body: withPiles(node.body, repeats && node.how !== 'replace') };
    if (node.is !== 'link') return 'body' in node ? { ...node, body: withPiles(node.body, repeats) } : node;
    const mayDiffer =
      node.label.is !== 'value' ||
      node.body.some((step) => step.is === 'goto' && step.isEarly && step.to.is !== 'value');
    if (repeats && mayDiffer)
      throw new Untranslatable('a link that is added again and again, with words or a target that may change');
    const piles = repeats && !node.stays && node.body.at(-1)?.is !== 'goto';
    return { ...node, piles, body: withPiles(node.body, repeats || node.stays) };
  });
}
