// What a reply means in a scene. What is then done about it is in sessions/typing.ts.
import { sayIn, type Say } from '../../locales/index.js';
import { wordsOf } from '../../text/fold.js';
import { wordList } from '../../text/word-lists.js';
import type { Input, Move, Question, Scene } from '../game.js';
import { KEEP_PLAYING } from '../give-up.js';
import { nameIn, readAnswer } from './answer.js';
import { readAsk, type Ask } from './asks.js';
import { conclusionOf, isQuestion } from './clauses.js';
import { movesLabelled, movesWithEmoji, movesWithShortcut, withoutSmallPrint } from './labels.js';
import { matchMoves } from './match.js';
import { leadingNumber, mentionedNumber, numberIn, positionIn } from './numbers.js';
import type { Match } from './rank.js';
import { isFiller, means, saysOneOf, termsOf } from './terms.js';

/** A reply can have several of these. Whoever can answer its `ask` does that first. */
export interface Meaning {
  ask?: Ask | undefined;
  match?: Match | undefined;
  /** The reply as an answer to the scene's question, or why it is none. `isDoubtful`: it reads like a remark. */
  answer?: { input: Input; isDoubtful: boolean } | { explanation: string };
}

/** Beside a question, these alone name the move whose label has them. */
const ASIDES = ['back', 'force', 'leave', 'hint', 'skip', 'give-up'];

// The name inside a sentence, whose first word may have a capital anyway.
const CAPITALISED = /(?<=\s)\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/u;

export function readReply(scene: Scene, reply: string, say: Say = sayIn()): Meaning {
  const { moves, question } = scene;
  const labelled = movesLabelled(moves, reply);
  const isEcho = labelled.some(({ label }) => isQuestion(label, say)) || !/[?？]/.test(reply);
  if (labelled.length > 0) return { match: { grade: isEcho ? 'sure' : 'possible', moves: labelled } };
  if (question) return readBesideQuestion(scene, question, reply, say);

  const picked = pickedBy(moves, reply, say);
  if (picked.length > 0) return { match: { grade: isEcho ? 'sure' : 'possible', moves: picked } };
  const conclusion = isQuestion(reply, say) ? undefined : conclusionOf(reply, say);
  const concluded = conclusion ? matchMoves(scene, conclusion, say) : undefined;
  const match = concluded?.grade === 'sure' && !concluded.hasExtras ? concluded : matchMoves(scene, reply, say);
  const position = positionIn(reply, say);
  const numbered = moves.filter(({ menu }, index) => menu === undefined && index + 1 === position);
  if (numbered.length > 0 && match?.grade !== 'sure') {
    // "one" could be the first move, or "Ask for one more".
    const all = [...new Set([...numbered, ...(match?.grade === 'likely' ? match.moves : [])])];
    return { match: { grade: isEcho ? 'sure' : 'possible', moves: all } };
  }

  const ask = readAsk(reply, say);
  const pockets =
    ask?.topic === 'inventory' && match?.grade !== 'sure'
      ? moves.filter((move) => move.isHarmless && hasSense(move, ['pockets'], say))
      : [];
  if (pockets.length > 0) return { match: { grade: 'sure', moves: pockets } };
  const hints = ask?.topic === 'hint' ? asidesIn(moves, reply, say) : [];
  if (hints.length > 0) return { match: { grade: 'sure', moves: hints } };
  // "inventory" is the move "Pockets", but "examine the mirror" is not "Look in the mirror".
  const isMove = match?.grade === 'sure' && match.isWhole && (match.isLiteral || ask?.topic !== 'examine');
  return isMove ? { match } : { ask, match };
}

/** By digits, shortcut or emoji, and by yes or no where the game asks "Are you sure?". */
function pickedBy(moves: Move[], reply: string, say: Say): Move[] {
  const words = wordsOf(reply).filter((word) => !wordList(say, 'courtesy').has(word));
  const isConfirming = moves[0]?.id === KEEP_PLAYING;
  const ways = [
    moves.filter(
      ({ menu }, index) => menu === undefined && /^\d+$/.test(words.join(' ')) && Number(words[0]) === index + 1,
    ),
    movesWithShortcut(moves, reply, words),
    moves.filter(({ id }) => isConfirming && saysOneOf(reply, say, id === KEEP_PLAYING ? 'no' : 'yes')),
    movesWithEmoji(moves, reply),
  ];
  return ways.find((picked) => picked.length > 0) ?? [];
}

/** Only what can hardly be the answer names a move. */
function readBesideQuestion(scene: Scene, question: Question, reply: string, say: Say): Meaning {
  const { moves } = scene;
  const { kind } = question;
  const named = kind === 'name' ? nameIn(reply, say) : reply;
  const isSentence = kind === 'name' && readsAsSentence(named);
  const typed =
    kind === 'number'
      ? (leadingNumber(reply, say) ?? numberIn(conclusionOf(reply, say) ?? reply, say))
      : ((isSentence ? CAPITALISED.exec(named)?.[0] : undefined) ?? named);
  const exact = readAnswer(question, typed, say);
  const mentioned = kind === 'number' && !exact.ok ? mentionedNumber(reply, say) : undefined;
  const reading = mentioned ? readAnswer(question, mentioned, say) : exact;
  const isDoubtful =
    kind === 'number'
      ? mentioned !== undefined
      : isSentence || isRemark(reply, say) || (kind === 'name' && isOddName(named, reply));
  const answer = reading.ok ? { input: reading.input, isDoubtful } : { explanation: reading.explanation };
  if (kind === 'number' && /\p{N}/u.test(typed)) return { answer };
  const ask = readAsk(reply, say);
  // Anything at all may be a name.
  if (kind === 'name') return { ask, answer };

  const asides = asidesIn(moves, reply, say);
  if (asides.length > 0) return { match: { grade: 'sure', moves: asides } };
  const match = matchMoves(scene, reply, say);
  // One word is too likely an answer: "door", beside "The door".
  const isMove = match?.grade === 'sure' && match.isWhole && (kind === 'number' || termsOf(reply, say).length > 1);
  return isMove ? { match } : { ask, answer, match: kind === 'number' ? match : undefined };
}

/** "pet the cat" and "just Pip is fine", but not "Conan the Barbarian". */
function readsAsSentence(text: string): boolean {
  const words = text.trim().split(/\s+/);
  const isLowerCase = (word = ''): boolean => /^\p{Ll}/u.test(word);
  return words.length > 2 && (isLowerCase(words[0]) || isLowerCase(words.at(-1)));
}

/** What several clauses leave: "You caught me, Bea", "Evening! Odile", or the "hailing" of "Lady Plum, it's hailing". */
function isOddName(name: string, reply: string): boolean {
  return (
    /(?:^\p{L}|\s\p{Ll}[^,]*), |(?:[!?]|\p{L}{5}\.) \p{L}/u.test(name) ||
    (/^\p{Lu}.*, /u.test(reply) && /^\p{Ll}/u.test(name))
  );
}

/** "hmm, let me think", "hang on a moment" and "what is it?". */
function isRemark(reply: string, say: Say): boolean {
  const [first = '', ...rest] = wordsOf(reply);
  const opensWithInterjection = [first, `${first} ${rest[0]}`].some((each) => wordList(say, 'interjections').has(each));
  return (
    /\?!|!\?|\S\s.*[?？]$/.test(reply.trim()) ||
    [first, rest.at(-1) ?? ''].some((word) => wordList(say, 'chat').has(word)) ||
    (rest.length > 1 && (opensWithInterjection || isQuestion(reply, say)))
  );
}

function asidesIn(moves: Move[], reply: string, say: Say): Move[] {
  const said = termsOf(reply, say).filter((term) => term.senses.length > 0 || !isFiller(term.text, say));
  const senses = ASIDES.filter((sense) => said.length > 0 && said.every((term) => means(term, sense)));
  // "the force" is a guess.
  const isNoun = wordList(say, 'articles').has(wordsOf(reply)[0] ?? '') && !senses.includes('hint');
  return isNoun ? [] : moves.filter((move) => hasSense(move, senses, say));
}

function hasSense({ label }: Move, senses: string[], say: Say): boolean {
  return termsOf(withoutSmallPrint(label), say).some((term) => means(term, ...senses));
}
