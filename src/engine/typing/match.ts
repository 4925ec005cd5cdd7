// Which moves a reply means, and how surely. A wrong move costs more than a second try, so any doubt lowers the grade.
import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';
import type { Move } from '../game.js';
import { fitOf, GRADES, type Fit, type Wording } from './fit.js';
import { withoutSmallPrint, wordsOfMove } from './labels.js';
import { isFiller, isIn, isSameWord, isSynonym, termsOf, type Term } from './terms.js';

export interface Match extends Pick<Fit, 'grade' | 'isWhole' | 'isLiteral' | 'hasVerb'> {
  /** Those that fit equally well. */
  moves: Move[];
}

interface Option {
  move: Move;
  wordings: Wording[];
}

// Far more than any command has. It bounds the work for a pasted page.
const MOST_WORDS = 40;
const CLAUSE_END = /[,.;:!?…—–、。！？\n]+|\s-\s/u;

export function matchMoves(moves: Move[], reply: string, say: Say): Match | undefined {
  const words = wordsOf(reply);
  if (words.length > MOST_WORDS) return undefined;
  const options = moves.map((move) => ({ move, wordings: wordingsOf(move, say) }));
  const clauses = reply
    .split(CLAUSE_END)
    .flatMap((text) => (termsOf(text, say).length > 0 ? [termsOf(text, say)] : []));
  const whole = matchClause(options, termsOf(reply, say), say);
  const match = whole?.grade === 'sure' || clauses.length < 2 ? whole : (matchOneOf(options, clauses, say) ?? whole);
  if (!match) return undefined;

  const ownWords = match.moves.flatMap(({ label }) => wordsOf(withoutSmallPrint(label)));
  const isHedge = (word: string): boolean => wordList(say, 'hedges').has(word) && !ownWords.includes(word);
  // "is" makes a remark of "hitting the moth is no use", and nothing of "north it is".
  const isHedged = words.some(
    (word) => isHedge(word) && (!isFiller(word, say) || (clauses.length < 2 && match.hasExtras)),
  );
  const isAsked = isQuestion(reply, say) && !match.moves.some(({ label }) => isQuestion(label, say));
  return isHedged || isAsked ? { ...match, grade: 'possible' } : match;
}

export function isQuestion(text: string, say: Say): boolean {
  const opens = (clause: string): boolean =>
    [1, 2].some((length) => wordList(say, 'questions').has(wordsOf(clause).slice(0, length).join(' ')));
  return /[?？¿]/.test(text) || text.split(CLAUSE_END).some(opens);
}

type ClauseMatch = Match & { hasExtras: boolean };

/** "fine, open the gate" is a command with a remark beside it. "open the gate, or not" is no command. */
function matchOneOf(options: Option[], clauses: Term[][], say: Say): ClauseMatch | undefined {
  const matches = clauses.map((clause) => matchClause(options, clause, say));
  const sure = matches.flatMap((match) => (match?.grade === 'sure' ? match : []));
  const commands = sure.filter(({ hasVerb }) => hasVerb);
  const [first] = commands.length > 0 ? commands : sure;
  if (!first) return undefined;
  const later = clauses.slice(matches.indexOf(first) + 1);
  const isTakenBack = later.some((clause) => clause.length <= 2 && clause.some((term) => isIn(say, 'negations', term)));
  const hasRival = sure.some(({ moves }) => moves[0] !== first.moves[0]);
  return isTakenBack || hasRival || !first.hasVerb ? { ...first, grade: 'possible' } : first;
}

function matchClause(options: Option[], clause: Term[], say: Say): ClauseMatch | undefined {
  const has = (terms: Term[], said: Term): boolean =>
    terms.some((known) => isSameWord(said, known) || isSynonym(said, known));
  const everyTerm = options.flatMap(({ wordings }) => wordings.flatMap(({ verbs, terms }) => [...verbs, ...terms]));
  const unknown = clause.filter((term) => term.senses.length === 0 && !has(everyTerm, term));
  const fits = options.flatMap(({ move, wordings }) =>
    wordings.flatMap((wording) => {
      const fit = fitOf(clause, wording, say, (term) => unknown.includes(term));
      if (!fit) return [];
      // "hit the moth with salt" may as well mean the salt.
      const namesAnother = options.some(
        (other) =>
          other.move !== move &&
          other.wordings.some(({ terms, isName }) => isName && fit.extras.some((extra) => has(terms, extra))),
      );
      const grade = namesAnother ? 'possible' : fit.grade;
      // A hint in a label never picks a move, but it says which one to ask about.
      const clues = grade === 'possible' && fit.hasVerb ? termsOf(withoutSmallPrint(move.label), say) : [];
      const rank =
        1000 * GRADES.indexOf(grade) + fit.score + 4 * fit.extras.filter((extra) => has(clues, extra)).length;
      return { ...fit, move, grade, rank };
    }),
  );
  const top = Math.max(...fits.map(({ rank }) => rank));
  const best = fits.filter(({ rank }) => rank === top);
  const [first] = best;
  return first && { ...first, moves: [...new Set(best.map(({ move }) => move))], hasExtras: first.extras.length > 0 };
}

function wordingsOf(move: Move, say: Say): Wording[] {
  const { phrases = [], names = [], verbs = [], objects = [] } = wordsOfMove(move, say);
  const read = (text: string): Term[] => termsOf(withoutSmallPrint(text), say, { isLoose: false });
  const shared = objects.flatMap(read);
  const commands = phrases.map((phrase): Wording => {
    const [verb] = termsOf(withoutSmallPrint(phrase), say, { isLoose: move.tone === 'hostile' });
    const head = verb ? [{ ...verb, senses: verb.senses.filter((sense) => sense !== 'handle') }] : [];
    return { verbs: head, terms: read(phrase).slice(1), isName: false, objects: shared };
  });
  const named = names.map((name): Wording => ({
    verbs: verbs.flatMap((verb) => termsOf(verb, say)),
    terms: read(name),
    isName: true,
    objects: [...shared, ...names.filter((other) => other !== name).flatMap(read)],
  }));
  return [...named, ...commands];
}
