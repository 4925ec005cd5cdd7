// Which moves one clause of a reply fits best.
import type { Say } from '../../locales/index.js';
import type { Move, Scene } from '../game.js';
import { fitOf, GRADES, type Grade } from './fit.js';
import type { Wording } from './hits.js';
import { printAbout } from './labels.js';
import { isFiller, isIn, isSameWord, isSynonym, termsOf, type Term } from './terms.js';
import { wordingsOf } from './wordings.js';

export interface Match {
  /** Those that fit equally well, disabled ones too. */
  moves: Move[];
  grade: Grade;
  hasVerb?: boolean;
  /** All of one phrase or name was said. `isLiteral`: with no synonym and no slip. */
  isWhole?: boolean;
  isLiteral?: boolean;
  hasExtras?: boolean;
}

interface Option {
  move: Move;
  wordings: Wording[];
  /** The rest of what the card says of it. That never picks a move, but it may say which one to ask about. */
  print: Term[];
}

/** A scene's moves, ready to be compared with. */
export interface Options {
  options: Option[];
  /** Every verb and term of theirs. */
  known: Term[];
}

export function optionsIn(scene: Scene, say: Say): Options {
  const options = scene.moves.map((move) => ({
    move,
    wordings: wordingsOf(move, say),
    print: termsOf(printAbout(move, scene), say, { isLoose: false }),
  }));
  const known = options.flatMap(({ wordings }) => wordings.flatMap(({ verbs, terms }) => [...verbs, ...terms]));
  return { options, known };
}

export function matchClause({ options, known }: Options, clause: Term[], say: Say): Match | undefined {
  const has = (terms: Term[], said: Term): boolean =>
    terms.some((term) => isSameWord(said, term) || isSynonym(said, term));
  const unknown = clause.filter((term) => term.senses.length === 0 && !isFiller(term.text, say) && !has(known, term));
  const fits = options.flatMap((option) =>
    option.wordings.flatMap((wording) => {
      const fit = fitOf(clause, wording, unknown, say);
      return fit ? { ...fit, ...option, wording } : [];
    }),
  );
  const ranked = fits.map(({ move, wording, print, hits, nouns, extras, verb, isWhole, grade }) => {
    // "hit the moth with salt" may as well mean the salt.
    const isShared = options.some(
      (other) =>
        other.move !== move &&
        other.wordings.some(({ terms, isName }) => isName && extras.some((term) => has(terms, term))),
    );
    const isOutdone = extras.length > 0 && fits.some((other) => other.move !== move && other.hits.length > hits.length);
    // "leaves" is a form of "leave", unless a door's hint has leaves in it.
    const isFarFetched = nouns.some(
      ({ said, how }) =>
        how !== 'same' &&
        options.some((other) => other.move !== move && other.print.some(({ text }) => text === said.text)),
    );
    const clues = extras.filter((term) => has(print, term)).length;
    // A hint picks no door, but it takes nothing from one that is named: "south, to the growling".
    const isConfirmed =
      isWhole &&
      clues > 0 &&
      clues === extras.length &&
      hits.every(({ how }) => how === 'same') &&
      fitOf(
        clause.filter((term) => !extras.includes(term)),
        wording,
        unknown,
        say,
      )?.grade === 'sure';
    const same = hits.filter(({ how }) => how === 'same').length;
    const own = nouns.filter(({ role }) => role === 'term').length;
    const match = {
      moves: [move],
      grade: isShared || isOutdone || isFarFetched ? 'possible' : isConfirmed ? 'sure' : grade,
      hasVerb: verb !== undefined,
      isWhole,
      isLiteral: same === hits.length,
      hasExtras: extras.length > 0,
    } satisfies Match;
    const score =
      12 * (nouns.length + clues) +
      10 * Number(match.hasVerb) +
      3 * Number(isWhole && own > 0) +
      Number(isWhole) +
      same / hits.length;
    return { match, rank: 1000 * GRADES.indexOf(match.grade) + score };
  });
  const hinted = options.flatMap(({ move, print }) => {
    const clues = clause.filter(
      (said) => !isFiller(said.text, say) && !isIn(say, 'particles', said) && !has(known, said) && has(print, said),
    ).length;
    return clues > 0 ? { match: { moves: [move], grade: 'possible' } satisfies Match, rank: 23 * clues } : [];
  });
  const all: { match: Match; rank: number }[] = [
    ...ranked,
    ...(clause.some((term) => isIn(say, 'negations', term)) ? [] : hinted),
  ];
  const top = Math.max(...all.map(({ rank }) => rank));
  const best = all.filter(({ rank }) => rank === top).map(({ match }) => match);
  return best[0] && { ...best[0], moves: [...new Set(best.flatMap(({ moves }) => moves))] };
}

/** "boat house" is the Boathouse. */
export function joinCompounds(terms: Term[], known: Term[]): Term[] {
  const at = terms.findIndex(({ text }, at) => known.some((term) => term.text === `${text}${terms[at + 1]?.text}`));
  const whole = known.find(({ text }) => text === `${terms[at]?.text}${terms[at + 1]?.text}`);
  return whole ? terms.toSpliced(at, 2, { ...whole }) : terms;
}
