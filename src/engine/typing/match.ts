// Which moves a reply means, and how surely. A wrong move costs more than a second try, so any doubt lowers the grade.
import type { Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';
import type { Scene } from '../game.js';
import { clausesOf, isQuestion, type Clause } from './clauses.js';
import { withoutSmallPrint } from './labels.js';
import { joinCompounds, matchClause, optionsIn, type Match, type Options } from './rank.js';
import { isFiller, isIn, isSameWord, means, termsOf, type Term } from './terms.js';

interface Part extends Clause {
  terms: Term[];
  match: Match | undefined;
}

// Far more than any command has. It bounds the work for a pasted page.
const MOST_WORDS = 40;

/** By itself, one of these has a use of its own: "run" is not "Run the tap". */
const GENERAL_VERBS = ['flee', 'leave', 'back', 'guard', 'attack', 'wait', 'help', 'look', 'examine', 'handle', 'take'];

export function matchMoves(scene: Scene, reply: string, say: Say): Match | undefined {
  if (wordsOf(reply).length > MOST_WORDS) return undefined;
  const options = optionsIn(scene, say);
  const read = (text: string): Term[] => joinCompounds(termsOf(text, say), options.known);
  const clauses = clausesOf(reply, say)
    .map((clause) => ({ ...clause, terms: read(clause.text) }))
    .filter(({ terms }) => terms.length > 0);
  const terms = read(reply);
  const whole = matchClause(options, terms, say);
  const isPlain = (whole?.grade === 'sure' && !whole.hasExtras) || clauses.length < 2;
  const parts = isPlain ? [] : clauses.map((clause) => ({ ...clause, match: matchClause(options, clause.terms, say) }));
  const chosen = chooseAmong(withReference(parts, options, say), say);
  if (chosen) return chosen;
  if (!whole) {
    // The "not" of "not with this health, the cellar" denies only its own clause.
    const unsure = parts.findLast(({ match }) => match)?.match;
    return unsure && { ...unsure, grade: 'possible' };
  }
  if (isDoubted(whole, reply, say)) return { ...whole, grade: 'possible' };
  return isRequest(whole, reply, terms, say) ? { ...whole, grade: 'sure' } : whole;
}

function isDoubted(match: Match, text: string, say: Say): boolean {
  const own = match.moves
    .flatMap(({ label, words }) => [withoutSmallPrint(label), ...(words?.phrases ?? [])])
    .flatMap(wordsOf);
  const isHedge = (word: string): boolean => wordList(say, 'hedges').has(word) && !own.includes(word);
  // "is" makes a remark of "hitting the moth is no use", and nothing of "north it is".
  const isHedged = wordsOf(text).some((word) => isHedge(word) && (match.hasExtras || !isFiller(word, say)));
  const isAsked = isQuestion(text, say) && !(match.isWhole && match.moves.some(({ label }) => isQuestion(label, say)));
  return isHedged || isAsked;
}

/** Half of a command is enough in "the net, please", and where it is a verb that only this move has: "dig". */
function isRequest({ grade, moves, isLiteral, hasVerb }: Match, reply: string, terms: Term[], say: Say): boolean {
  if (grade !== 'likely' || !isLiteral || moves.some(({ tone }) => tone === 'hostile')) return false;
  if (wordsOf(reply).some((word) => wordList(say, 'courtesy').has(word))) return true;
  const [verb, ...rest] = terms.filter(({ text }) => !isFiller(text, say));
  return Boolean(hasVerb) && rest.length === 0 && !means(verb, ...GENERAL_VERBS) && !verb?.text.endsWith('ed');
}

/** In "the poker is better, use that", the last clause takes its object from the one before. */
function withReference(parts: Part[], options: Options, say: Say): Part[] {
  const [before, last] = parts.slice(-2);
  if (!before || !last || (last.match?.grade === 'sure' && last.match.moves.length === 1)) return parts;
  if (before.terms.some((term) => isIn(say, 'negations', term))) return parts;
  const names = options.options.flatMap(({ wordings }) => wordings.filter(({ isName }) => isName));
  const named = before.terms.filter((said) => names.some(({ terms }) => terms.some((term) => isSameWord(said, term))));
  const match = named.length > 0 ? matchClause(options, [...last.terms, ...named], say) : undefined;
  const isCommand = match?.grade === 'sure' && match.hasVerb && !match.hasExtras && match.moves.length === 1;
  const ending = wordsOf(last.text).at(-1) ?? '';
  const pointsBack = wordList(say, 'pronouns').has(ending) || isFiller(ending, say);
  return isCommand && pointsBack ? parts.with(-1, { ...last, match }) : parts;
}

/** "fine, open the gate" is a command with a remark beside it. "open the gate, or not" is no command. */
function chooseAmong(parts: Part[], say: Say): Match | undefined {
  const sure = parts.filter(({ match }) => match?.grade === 'sure');
  const command = sure.find(({ match }) => match?.hasVerb) ?? sure[0];
  if (!command?.match) return undefined;
  const { match } = command;
  const moves = match.moves.filter((move) => sure.every((other) => other.match?.moves.includes(move)));
  const isSure =
    moves.length > 0 &&
    !isDoubted(match, command.withLeadUp, say) &&
    standsAmong(parts, command, say) &&
    !isForAnother(parts, command, match) &&
    (match.hasVerb || isChoiceByName(parts, command, match, say));
  return isSure ? { ...match, moves } : { ...match, grade: 'possible' };
}

/** No other clause sets a condition on the command, asks whether to give it, or takes it back. */
function standsAmong(parts: Part[], command: Part, say: Say): boolean {
  const at = parts.indexOf(command);
  const opensWithHedge = ({ text }: Part): boolean => wordList(say, 'hedges').has(wordsOf(text)[0] ?? '');
  const isAsked = ({ end }: Part): boolean => /[?？]/.test(end);
  const leadsOn = (part: Part): boolean => !isAsked(part) && (opensWithHedge(part) || isQuestion(part.text, say));
  const takesBack = (part: Part): boolean =>
    opensWithHedge(part) ||
    isIn(say, 'no', part.terms[0]) ||
    (part.terms.length === 1 && isIn(say, 'negations', part.terms[0]));
  return !parts.slice(0, at).some(leadsOn) && !parts.slice(at).some(isAsked) && !parts.slice(at + 1).some(takesBack);
}

/** "Cleo, cover Ben" is for Cleo to do, and so is the end of "Cleo I'll cover you, hit the rat". */
function isForAnother(parts: Part[], command: Part, { moves }: Match): boolean {
  const isOwn = wordsOf(command.text).some((word) => /^(?:i|ill|im)$/.test(word));
  const isAddress = ({ terms, match }: Part, at: number): boolean =>
    terms.length === 1
      ? match?.hasVerb === false
      : !isOwn && at < parts.indexOf(command) && terms.some(({ text }) => /^(?:you|u)$/.test(text));
  return parts.some((part, at) => isAddress(part, at) && part.match?.moves.every((move) => !moves.includes(move)));
}

/** "north, I fear nothing" chooses. "rats, I missed", "right, who's next" and "the cellar, ugh, spiders" do not. */
function isChoiceByName(parts: Part[], command: Part, { moves, isLiteral }: Match, say: Say): boolean {
  const others = parts.filter((part) => part !== command);
  const later = parts.slice(parts.indexOf(command) + 1).flatMap(({ terms }) => terms);
  return (
    Boolean(isLiteral) &&
    (command === parts[0] || command === parts.at(-1)) &&
    moves.every(({ tone }) => tone !== 'hostile') &&
    !(later.length > 0 && means(command.terms[0], 'right')) &&
    !later.some((term) => isIn(say, 'negations', term) || isIn(say, 'chat', term)) &&
    !others.some(
      (part) => isQuestion(part.text, say) || (part.match?.grade === 'likely' && part.match.moves[0] !== moves[0]),
    )
  );
}
