// Macros that replace, add to or run again a named part of the passage.
import {
  assign,
  call,
  everyNode,
  type Expr,
  type Node,
  rewritten,
  Untranslatable,
  value,
  variable,
  when,
} from './tree.js';

type Region = Node & { is: 'region' };

/** A card is only ever added to, so the new text of a region comes where its macro is. */
export function withChanges(page: Node[], spend: (nodes: Node[]) => Node[], drop: (what: string) => void): Node[] {
  const changed = new Set(everyNode(page).flatMap((node) => (node.is === 'change' ? node.name : [])));
  // A region under a condition or behind a link is changed only once it has been shown.
  const shown = new Map<Region, Expr>();
  const marked = rewritten(page, (node) => {
    if (node.is !== 'region' || !changed.has(node.name)) return node;
    const mark = variable(`_region ${shown.size}`);
    const region = { ...node, body: [assign(mark, value(true)), ...node.body] };
    shown.set(region, mark);
    return region;
  });
  for (const region of alwaysShown(marked)) if (shown.has(region)) shown.set(region, value(true));

  function resolve(nodes: Node[], running: string[]): Node[] {
    return rewritten(nodes, (node): Node | Node[] => {
      if (node.is !== 'change') return node;
      const { how, name, macro, body } = node;
      const targets = [...shown].filter(([region]) => region.name === name);
      if (how === 'rerun') {
        if (running.includes(name)) throw new Untranslatable(`${macro} inside the hook that it runs`);
        const again = targets.map(([region, test]) => when(test, resolve(spend([region]), [...running, name])));
        return [{ is: 'clear', name }, ...again];
      }
      if (targets.length === 0)
        throw new Untranslatable(`${macro} on ${name}, which is no named hook or id of that passage`);
      drop(`where ${macro} puts its text`);
      const isThere = targets.map(([, test]) => test).reduce((a, b) => call('or', a, b));
      return when(isThere, [
        ...(how === 'replace' ? [{ is: 'clear', name } as const] : []),
        { is: 'region', name, body },
      ]);
    });
  }
  return resolve(marked, []);
}

function alwaysShown(nodes: Node[]): Region[] {
  return nodes.flatMap((node) => (node.is === 'region' ? [node, ...alwaysShown(node.body)] : []));
}
