// Which words of a clause are words of one way of saying a move.
import { isSlipOf } from './stems.js';
import { isSameWord, isSynonym, means, type Term } from './terms.js';

/** One of a move's phrases or names. */
export interface Wording {
  /** A phrase's first term, or the verbs that go with a name. */
  verbs: Term[];
  terms: Term[];
  isName: boolean;
  /** It is the move's first phrase, which is usually its label. */
  isMain?: boolean;
  /** The move's other words, which may be said with it and are not needed. */
  objects: Term[];
}

export interface Hit {
  said: Term;
  known: Term;
  role: 'verb' | 'term' | 'object';
  how: 'same' | 'synonym' | 'slip';
}

/** In the clause's order. `unknown` are its terms that no move has, which alone can be misspellings. */
export function findHits(clause: Term[], { verbs, terms, objects }: Wording, unknown: Term[]): Hit[] {
  const ways: Record<Hit['how'], (said: Term, known: Term) => boolean> = {
    // "go" is part of the set phrase "go back".
    same: (said, known) => isSameWord(said, known) || known.text.startsWith(`${said.text} `),
    synonym: (said, known) => !isNoNumber(said, clause) && isSynonym(said, known),
    slip: (said, known) => unknown.includes(said) && isSlipOf(said.text, known.text),
  };
  const hits: Hit[] = [];
  for (const said of clause) {
    const hasVerb = hits.some(({ role }) => role === 'verb');
    const open = [
      ...(hasVerb ? [] : verbs).map((known) => ({ known, role: 'verb' as const })),
      ...terms
        .filter((known) => !hits.some((hit) => hit.known === known))
        .map((known) => ({ known, role: 'term' as const })),
      ...objects.map((known) => ({ known, role: 'object' as const })),
    ];
    const hit = (['same', 'synonym', 'slip'] as const)
      .flatMap((how) => open.filter(({ known }) => ways[how](said, known)).map((each) => ({ ...each, said, how })))
      // "the leaves" is no way of leaving.
      .find(
        ({ role, how }) => role !== 'verb' || how === 'same' || !said.followsArticle || means(said, 'left', 'right'),
      );
    if (hit) hits.push(hit);
  }
  return hits;
}

/** Neither "that one" nor "kill the big one first" means the first of a pair. */
function isNoNumber(said: Term, clause: Term[]): boolean {
  return said.text === 'one' || (said.text === 'first' && said === clause.at(-1) && !said.followsArticle);
}
