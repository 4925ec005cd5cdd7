// Macros that replace, add to or run again a named part of the passage.
import {
  assign,
  call,
  everyNode,
  type Expr,
  type Node,
  rewritten,
  text,
  Untranslatable,
  value,
  variable,
  when,
} from './tree.js';

type Region = Node & { is: 'region' };

/** A card is only ever added to, so the new text of a region comes where its macro is. */
export function withChanges(page: Node[], spend: (nodes: Node[]) => Node[], drop: (what: string) => void): Node[] {
  const changed = new Set(everyNode(page).flatMap((node) => (node.is === 'change' ? node.name : [])));
  // A region is changed only while it is shown: not before, nor once one round it has been replaced.
  const shown = new Map<Region, Expr>();
  const marked = rewritten(page, (node) => {
    if (node.is !== 'region' || !changed.has(node.name)) return node;
    const mark = variable(`_region ${shown.size}`);
    const region = { ...node, body: [assign(mark, value(true)), ...node.body] };
    shown.set(region, mark);
    return region;
  });

  function resolve(nodes: Node[], running: string[]): Node[] {
    return rewritten(nodes, (node): Node | Node[] => {
      if (node.is !== 'change') return node;
      const { how, name, macro, body } = node;
      const targets = [...shown].filter(([region]) => region.name === name);
      const inside = targets.flatMap(([region]) => everyNode(region.body));
      const clear: Node[] = [
        { is: 'clear', name },
        ...[...shown].flatMap(([region, mark]) =>
          region.name !== name && inside.includes(region) ? assign(mark, value(false)) : [],
        ),
      ];
      if (how === 'rerun') {
        if (running.includes(name)) throw new Untranslatable(`${macro} inside the hook that it runs`);
        const again = targets.map(([region, test]) => when(test, resolve(spend([region]), [...running, name])));
        return [...clear, ...again];
      }
      if (targets.length === 0)
        throw new Untranslatable(`${macro} on ${name}, which is no named hook or id of that passage`);
      drop(`where ${macro} puts its text`);
      const isThere = targets.map(([, test]) => test).reduce((a, b) => call('or', a, b));
      // On a line of its own, or two numbers that change together would read as one.
      return when(isThere, [...(how === 'replace' ? clear : []), text('\n'), { is: 'region', name, body }]);
    });
  }
  return resolve(marked, []);
}
