// How well one clause of a reply fits one way of saying a move.
import { ENGLISH, type Say } from '../../locales/index.js';
import { findHits, type Hit, type Wording } from './hits.js';
import { isFiller, isIn, isSameWord, means, type Term } from './terms.js';

/**
 * `sure`: its name, or its verb and its object. `likely`: nothing but its words, though too few of them or misspelt.
 * `possible`: some of its words among others, which is worth asking about and never enough to play.
 */
export const GRADES = ['possible', 'likely', 'sure'] as const;
export type Grade = (typeof GRADES)[number];

export interface Fit {
  hits: Hit[];
  verb: Hit | undefined;
  /** The hits that say what the move is done to. */
  nouns: Hit[];
  /** The terms of the clause that it does not account for. */
  extras: Term[];
  /** All that the wording needs was said. */
  isWhole: boolean;
}

// A slip in a shorter word is too often another word: "late" for "gate".
export const SHORTEST_SAFE_SLIP = 5;

export function fitOf(
  clause: Term[],
  wording: Wording,
  unknown: Term[],
  say: Say,
): (Fit & { grade: Grade }) | undefined {
  const { terms, isName } = wording;
  const isParticle = (term: Term): boolean => isIn(say, 'particles', term);
  const isPadding = (term: Term): boolean =>
    isIn(say, 'pronouns', term) || isIn(say, 'chat', term) || (isFiller(term.text, say) && term.text !== 'a');
  const negates = (term: Term): boolean => isIn(say, 'negations', term) && !isPadding(term);
  const isNegated = [...wording.verbs, ...terms].some(negates);
  if (clause.some(negates) ? !isNegated : isNegated && !isName) return undefined;

  const hits = findHits(clause, wording, unknown);
  const verb = hits.find(({ role }) => role === 'verb');
  const missing = terms.filter((term) => !hits.some(({ known }) => known === term) && !isPadding(term));
  const nouns = hits.filter(
    ({ role, known }) =>
      role !== 'verb' &&
      !isPadding(known) &&
      !negates(known) &&
      (!isParticle(known) || (role === 'term' && missing.length === 0)),
  );
  if (!verb && !nouns.some(({ role }) => role === 'term')) return undefined;

  const rest = clause.filter((term) => !hits.some(({ said }) => said === term));
  // "take the northern passage", for "Northern passage".
  const isLeadIn = (term: Term): boolean =>
    !isName && verb?.how === 'same' && clause.indexOf(term) < clause.indexOf(verb.said) && means(term, 'go', 'take');
  const extras = rest.filter((term) => !isParticle(term) && !isPadding(term) && !negates(term) && !isLeadIn(term));
  // "sword" is the Silver sword, but "room" is no room in particular.
  const head = nouns.find(({ known }) => known === terms.at(-1));
  const isNamed = missing.length === 0 || (head !== undefined && !means(head.known, 'room', 'door'));
  // "plate" is "plate up", but "go" is not "go up".
  const isBare = nouns.length === 0 && !clause.some(isParticle) && means(verb?.said, 'go', 'take', 'give');
  const isLoose = verb && !isSameWord(verb.said, verb.known) && (clause.length === 1 || verb.how === 'same');
  if (isBare && isLoose) return undefined;
  const fit = {
    hits,
    verb,
    nouns,
    extras,
    isWhole: isName
      ? isNamed && nouns.length > 0
      : verb !== undefined &&
        missing.every(
          (term) => (isParticle(term) && !isBare) || (means(verb.known, 'left', 'right') && means(term, 'door')),
        ),
  };
  // "climb up" is not "Climb down", but "pick the poker up" is "Poker".
  const isContrary = missing.some(isParticle) && rest.some(isParticle);
  return { ...fit, grade: isContrary ? 'possible' : gradeOf(fit, clause, wording, say) };
}

function gradeOf(
  { hits, verb, nouns, extras, isWhole }: Fit,
  clause: Term[],
  { isName, isMain, terms }: Wording,
  say: Say,
): Grade {
  const slips = hits.filter(({ how }) => how === 'slip');
  const isWild = ({ said, known }: Hit): boolean =>
    said.text.length < SHORTEST_SAFE_SLIP && !known.text.includes(said.text);
  const [first] = hits.filter((hit) => hit === verb || nouns.includes(hit));
  // In English, "moth hit me" is news, and "let them run" is no command. "upstairs we go" is one.
  const before = clause.slice(0, verb && clause.indexOf(verb.said));
  const hasSubject = before.some(({ text }) => /^(?:them|him|her|em|it|one|guy|thing)$/.test(text));
  const isBackwards =
    say.language === ENGLISH && verb !== undefined && ((first !== verb && !means(verb.said, 'go')) || hasSubject);
  if (!first || isBackwards || (hits.length === 1 && slips.some(isWild))) return 'possible';

  // "let me think" is not "Let it".
  if (verb && hits.length === 1 && isFiller(verb.said.text, say) && clause.length > 2) return 'possible';

  const isPast = verb !== undefined && /[^e]ed$/.test(verb.said.text) && verb.said.text !== verb.known.text;
  // A name is sure by itself, so a slip in its verb takes nothing away.
  const isClear = slips.every((slip) => slip === verb && isName && isWhole) && !isPast;
  // The move's other words do for an object only where the phrase has none, or is the whole command.
  const isCommand =
    verb !== undefined && nouns.some(({ role }) => role === 'term' || (!isName && (isWhole || extras.length === 0)));
  if (extras.length > 0) {
    const comesFirst = extras.every((term) => clause.indexOf(term) > clause.indexOf(first.said));
    return isCommand && isWhole && comesFirst && isClear ? 'sure' : 'possible';
  }
  if (isCommand || isWhole) return isClear ? 'sure' : 'likely';
  // One synonym is too little, unless it is the way to go: "n", for "Go north".
  if (nouns.length > 0)
    return nouns.length > 1 || first.how !== 'synonym' || (!isName && terms.length === 1) ? 'likely' : 'possible';

  // Only a verb was said, perhaps with "it". "take it" is "Take the key", and not its other phrase "take the blame".
  if (!verb || !isMain || means(verb.said, 'go') || !isSameWord(verb.said, verb.known) || isFiller(verb.said.text, say))
    return 'possible';
  const hasPronoun = clause.some((term) => isIn(say, 'pronouns', term) && term.text !== 'me');
  const isTurned = clause.some((term) => isIn(say, 'particles', term) && !terms.some((own) => isSameWord(own, term)));
  return hasPronoun && !isTurned && isClear ? 'sure' : 'likely';
}
