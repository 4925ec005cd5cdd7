// Macros that replace, add to, run again, show or hide a named part of the passage.
import {
  assign,
  call,
  everyNode,
  type Expr,
  type Node,
  rewritten,
  silenced,
  text,
  Untranslatable,
  value,
  variable,
  when,
} from './tree.js';

type Region = Node & { is: 'region' };

const REWRITES = ['replace', 'append', 'prepend'];

/** A card is never edited, so once a region has been shown its new text comes where the macro is. */
export function withChanges(page: Node[], spend: (nodes: Node[]) => Node[], drop: (what: string) => void): Node[] {
  const changed = new Set(everyNode(page).flatMap((node) => (node.is === 'change' ? node.name : [])));
  // A region is changed only while it is shown: not before, nor once one round it has been replaced.
  const shown = new Map<Region, Expr>();
  // Whether a hidden region's macros have been run.
  const hiding = (region: Region): Expr => variable(`_hidden ${[...shown.keys()].indexOf(region)}`);
  const marked = rewritten(page, (node): Node | Node[] => {
    const first = node.is === 'if' && node.yes[0]?.is === 'region' ? node.yes[0] : undefined;
    // In Harlowe, a false condition only hides its hook.
    if (node.is === 'if' && first?.name.startsWith('?') && shown.has(first))
      return [assign(hiding(first), value('unrun')), node];
    if (node.is !== 'region') return node;
    const { hidden, name, body } = node;
    const unseen = hidden === 'run' ? silenced(body) : [];
    if (!changed.has(name)) return hidden ? unseen : node;
    const [mark, state] = [variable(`_region ${shown.size}`), variable(`_hidden ${shown.size}`)];
    const region: Region = { is: 'region', name, body: [assign(mark, value(true)), assign(state, value('')), ...body] };
    shown.set(region, mark);
    return hidden ? [assign(state, value(hidden)), ...unseen] : region;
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
          region.name !== name && inside.includes(region)
            ? [assign(mark, value(false)), assign(hiding(region), value(''))]
            : [],
        ),
      ];
      if (how === 'rerun') {
        if (running.includes(name)) throw new Untranslatable(`${macro} inside the hook that it runs`);
        const again = targets.map(([region, test]) => when(test, resolve(spend([region]), [...running, name])));
        return [...clear, ...again];
      }
      if (targets.length === 0)
        throw new Untranslatable(`${macro} on ${name}, which is no named hook or id of that passage`);
      if (!REWRITES.includes(how)) {
        if (
          everyNode(page).some((other) => other.is === 'change' && other.name === name && REWRITES.includes(other.how))
        )
          throw new Untranslatable(`${macro} on ${name}, whose text is also changed`);
        return targets.flatMap(([region, mark]) => {
          const hide = [...clear, assign(mark, value(false)), assign(hiding(region), value('run'))];
          // A region that shows itself is shown already.
          if (how === 'hide' || running.includes(name)) return how === 'show' ? [] : when(mark, hide);
          const showIf = (state: string, nodes: Node[], no: Node[] = []): Node[] => [
            {
              is: 'if',
              test: call('is', hiding(region), value(state)),
              yes: [text('\n'), ...resolve(spend(nodes), [...running, name])],
              no,
            },
          ];
          const show = showIf('unrun', [region], showIf('run', withoutEffects([region])));
          return how === 'show' ? show : { is: 'if', test: mark, yes: hide, no: show };
        });
      }
      drop(`where ${macro} puts its text`);
      // A hook that is hidden and unrun is there, but empty.
      const isThere = targets
        .flatMap(([region, mark]) => [mark, call('is', hiding(region), value('unrun'))])
        .reduce((a, b) => call('or', a, b));
      const written: Node[] = [...(how === 'replace' ? clear : []), { is: 'region', name, body }];
      return when(isThere, [{ is: 'beside', name, isAfter: how !== 'prepend', body: written }]);
    });
  }
  return resolve(marked, []);
}

/** A copy of the nodes that shows them again, without setting the story's variables a second time. */
function withoutEffects(nodes: Node[]): Node[] {
  return nodes.flatMap((node): Node | Node[] => {
    if (node.is === 'if') return { ...node, yes: withoutEffects(node.yes), no: withoutEffects(node.no) };
    if (node.is === 'region') return { ...node, body: withoutEffects(node.body) };
    return node.is === 'change' || (node.is === 'set' && node.name.startsWith('$')) ? [] : node;
  });
}
