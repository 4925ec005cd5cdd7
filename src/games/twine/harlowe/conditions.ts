// (if:) and its kin. An (else:) asks whether the last hook with a macro before it, at its own level, was shown.
import { not } from '../expression.js';
import { type Expr, type If, type Node, Untranslatable, value, when } from '../tree.js';

/** The (if:) that an (else:) would continue. Text may stand between the two. */
interface Chain {
  first: If;
  taken: Node[][];
  rest: Node[];
}

/** For each level of a passage. `shown` follows a hook that has no condition, and `closed` an (else:). */
const chains = new WeakMap<Node[], Chain | 'shown' | 'closed'>();

export function noteShown(before: Node[]): void {
  chains.set(before, 'shown');
}

export function condition(name: string, test: Expr, before: Node[]): (hook: Node[]) => Node[] {
  return (hook) => {
    const node = when(name === 'unless' ? not(test) : name === 'else' ? value(true) : test, hook);
    if (!name.startsWith('else')) {
      chains.set(before, { first: node, taken: [node.yes], rest: node.no });
      return [node];
    }
    const chain = chains.get(before);
    if (chain === 'closed') throw new Untranslatable('an (else:) or (else-if:) that follows an (else:)');
    if (name === 'else') chains.set(before, 'closed');
    if (chain === 'shown') return [];
    const at = chain ? before.indexOf(chain.first) : -1;
    if (!chain || at < 0) throw new Untranslatable('an (else:) that follows no (if:) of its own level');
    const between = before.splice(at + 1);
    for (const branch of [...chain.taken, chain.rest]) branch.push(...between);
    chain.rest.push(...(name === 'else' ? hook : [node]));
    if (name !== 'else') chains.set(before, { ...chain, taken: [...chain.taken, node.yes], rest: node.no });
    return [];
  };
}
