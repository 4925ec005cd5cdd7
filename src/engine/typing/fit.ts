// How well one clause of a reply fits one way of saying a move.
import { ENGLISH, type Say } from '../../locales/index.js';
import { isSlipOf } from './stems.js';
import { isFiller, isIn, isSameWord, isSynonym, means, type Term } from './terms.js';

/**
 * `sure`: its name, or its verb and its object. `likely`: nothing but its words, though too few of them or misspelt.
 * `possible`: some of its words among others, which is worth asking about and never enough to play.
 */
export const GRADES = ['possible', 'likely', 'sure'] as const;
export type Grade = (typeof GRADES)[number];

/** One of a move's phrases or names. */
export interface Wording {
  /** A phrase's first term, or the verbs that go with a name. */
  verbs: Term[];
  terms: Term[];
  isName: boolean;
  objects: Term[];
}

export interface Fit {
  grade: Grade;
  /** Of two fits of one grade, the higher is meant. */
  score: number;
  /** Every word of the wording was said. */
  isWhole: boolean;
  /** It needed no synonym and no slip. */
  isLiteral: boolean;
  hasVerb: boolean;
  /** The terms of the clause that it does not account for. */
  extras: Term[];
}

interface Hit {
  said: Term;
  known: Term;
  role: 'verb' | 'term' | 'object';
  how: 'same' | 'synonym' | 'slip';
}

// A slip in a shorter word is too often another word: "late" for "gate".
const SHORTEST_SAFE_SLIP = 5;

/** `maySlip` says which terms could be misspellings, as no move has them. */
export function fitOf(clause: Term[], wording: Wording, say: Say, maySlip: (term: Term) => boolean): Fit | undefined {
  const hits = findHits(clause, wording, maySlip);
  const hitOn = (known: Term | undefined): boolean => hits.some((hit) => hit.known === known);
  const verb = hits.find(({ role }) => role === 'verb');
  const isMinor = (term: Term): boolean => isIn(say, 'particles', term) || isIn(say, 'pronouns', term);
  const missing = wording.terms.filter((term) => !hitOn(term) && !isIn(say, 'pronouns', term));
  const nouns = hits.filter(({ role, known }) => role !== 'verb' && (!isMinor(known) || missing.length === 0));
  if (!verb && nouns.length === 0) return undefined;

  const negates = (term: Term): boolean => isIn(say, 'negations', term) && !isFiller(term.text, say);
  const rest = clause.filter((term) => !hits.some(({ said }) => said === term));
  const isNegated = [...wording.verbs, ...wording.terms].some(negates);
  if (isNegated !== clause.some(negates) && !(wording.isName && isNegated)) return undefined;

  // "climb up" is not "Climb down", but "pick the poker up" is "Poker".
  const isContrary =
    missing.some((term) => isIn(say, 'particles', term)) && rest.some((term) => isIn(say, 'particles', term));
  const firstAt = clause.findIndex((term) => !rest.includes(term));
  // "take the northern passage", for "Northern passage".
  const isLeadIn = (term: Term): boolean =>
    !wording.isName && verb !== undefined && clause.indexOf(term) < firstAt && means(term, 'go', 'take');
  const extras = rest.filter(
    (term) => !isMinor(term) && !negates(term) && !isLeadIn(term) && !isFiller(term.text, say),
  );
  const isNamed = wording.isName && (missing.length === 0 || (hitOn(wording.terms.at(-1)) && nouns.length > 0));
  const isWhole = wording.isName ? isNamed : verb !== undefined && missing.every(isMinor);
  const hasOwnNoun = nouns.some(({ role }) => role === 'term' || !wording.isName);
  const slips = hits.filter(({ how }) => how === 'slip');

  function grade(): Grade {
    // In English, "moth hit me" is news.
    const isBackwards = say.language === ENGLISH && verb !== undefined && hits[0] !== verb;
    const isUnsafeSlip = slips.some(
      ({ said, known }) => said.text.length < SHORTEST_SAFE_SLIP && !known.text.includes(said.text),
    );
    if (isContrary || isBackwards || (isUnsafeSlip && hits.length === 1)) return 'possible';
    const isCommand = verb !== undefined && hasOwnNoun;
    if (extras.length > 0) {
      const comesFirst = extras.every((term) => clause.indexOf(term) > firstAt);
      return isCommand && isWhole && comesFirst && slips.length === 0 ? 'sure' : 'possible';
    }
    const isPast =
      verb !== undefined &&
      verb.said.text.endsWith('ed') &&
      !/eed$/.test(verb.said.text) &&
      verb.said.text !== verb.known.text;
    if (slips.length > 0 || isPast) return 'likely';
    if (isCommand || isWhole) return 'sure';
    if (nouns.length > 0) return 'likely';
    // Only a verb was said.
    if (verb?.how !== 'same' || wording.isName) return 'possible';
    return rest.some((term) => isIn(say, 'pronouns', term)) && !rest.some((term) => isIn(say, 'particles', term))
      ? 'sure'
      : 'likely';
  }

  const same = hits.filter(({ how }) => how === 'same').length;
  return {
    grade: grade(),
    score: 8 * hits.length + 4 * nouns.length + 2 * Number(isWhole) + same / hits.length,
    isWhole,
    isLiteral: same === hits.length,
    hasVerb: verb !== undefined,
    extras,
  };
}

function findHits(clause: Term[], { verbs, terms, objects }: Wording, maySlip: (term: Term) => boolean): Hit[] {
  const hits: Hit[] = [];
  const ways = {
    // "go" is part of the set phrase "go back".
    same: (said: Term, known: Term) => isSameWord(said, known) || known.text.startsWith(`${said.text} `),
    synonym: isSynonym,
    slip: (said: Term, known: Term) => maySlip(said) && isSlipOf(said.text, known.text),
  };
  for (const said of clause) {
    const isFree = (known: Term): boolean => !hits.some((hit) => hit.known === known);
    const open = [
      ...(hits.some(({ role }) => role === 'verb') ? [] : verbs).map((known) => ({ known, role: 'verb' as const })),
      ...terms.filter(isFree).map((known) => ({ known, role: 'term' as const })),
      ...objects.map((known) => ({ known, role: 'object' as const })),
    ];
    const [hit] = (['same', 'synonym', 'slip'] as const).flatMap((how) =>
      open.filter(({ known }) => ways[how](said, known)).map((each) => ({ ...each, said, how })),
    );
    if (hit) hits.push(hit);
  }
  return hits;
}
