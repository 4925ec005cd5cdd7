// What a reply comes to: a move, a free answer, "Did you mean…?" or one line.
import type { Answer, Move, Query, Scene } from '../engine/game.js';
import { readAnswer } from '../engine/typing/answer.js';
import type { Ask } from '../engine/typing/asks.js';
import { describeAsked, labelOf, listMoves } from '../engine/typing/explain.js';
import { withoutSmallPrint } from '../engine/typing/labels.js';
import { readReply, type Meaning } from '../engine/typing/reply.js';
import { saysOneOf } from '../engine/typing/terms.js';
import { KINDS } from '../games/index.js';
import { sayIn, type Say } from '../locales/index.js';
import type { Session } from '../storage/sessions.js';
import { wordsOf } from '../text/fold.js';
import { literal } from '../text/shield.js';
import type { Note, Person, Reading, Services } from './contracts.js';
import { modeOf } from './modes.js';
import { recentOf, type Recent } from './recent.js';

/** One reply, with all that reading it needs. */
interface Typed extends Meaning {
  services: Services;
  session: Session;
  scene: Scene;
  text: string;
  say: Say;
  recent: Recent;
  /** The moves of its match that can be played now. */
  moves: Move[];
}

/** `scene` is the saved one as this author has it, with the same moves in the same order. */
export async function readTyped(
  services: Services,
  session: Session,
  text: string,
  author: Person,
  scene: Scene = session.scene,
): Promise<Reading> {
  const say = sayIn(session.language);
  if (scene.question?.kind === 'command') {
    // A game's own undo would not outlive its turn.
    if (session.undos > 0 && /^undo$/i.test(text.trim())) return { is: 'undo' };
    const command = readAnswer(scene.question, text, say);
    return command.ok ? { is: 'input', input: command.input } : note(command.explanation);
  }
  const recent = recentOf(session, author);
  const offered = scene.moves[recent.told?.meant?.index ?? -1];
  const pending: Reading | undefined = offered
    ? play(offered)
    : recent.told?.answer && { is: 'input', input: recent.told.answer };
  if (pending && isYes(text, say)) return pending;
  // "n" is more often north.
  if (pending && saysOneOf(text, say, 'no') && text.trim().length > 1) return note(say('typing-declined'));

  const meaning = readReply(scene, text, say);
  const moves = meaning.match?.moves.filter(({ disabled }) => !disabled) ?? [];
  const typed: Typed = { ...meaning, services, session, scene, text, say, recent, moves };
  return (meaning.ask && (await answerAsk(typed, meaning.ask))) ?? readMove(typed);
}

export function isYes(text: string, say: Say): boolean {
  return saysOneOf(text, say, 'yes') || /^\s*[👍👌✅]\p{Emoji_Modifier}?\s*$/u.test(text);
}

async function readMove(typed: Typed): Promise<Reading> {
  const { match, moves, answer, scene, say } = typed;
  const [move] = moves;
  const choose = (mayPlay: boolean): Reading =>
    !move
      ? note(say('typing-not-now'))
      : moves.length > 1
        ? note(listMoves(scene, say, moves))
        : mayPlay
          ? play(move)
          : offerOf(typed, move);
  if (match?.grade === 'sure') return choose(true);

  const own = await askGame(typed, { topic: 'other', text: typed.text });
  if (own && 'input' in own) return fromGame(own);
  if (match?.grade === 'likely')
    return choose(moves.length === 1 && move !== undefined && (await isHarmless(typed, move)));
  if (own && !own.isMiss)
    return { ...withOffer(typed, own.text), mayBeChat: modeOf(typed.services, typed.session).shared !== undefined };
  if (move && moves.length === 1) return { ...offerOf(typed, move), mayBeChat: true };
  // The game has its own way of asking for a number.
  if (answer && ('input' in answer || !own || /\p{N}/u.test(typed.text))) return giveAnswer(answer, say);
  const line = typed.recent.told?.isMiss ? listMoves(scene, say) : (own?.text ?? say('typing-miss'));
  return { ...note(line), isMiss: true, mayBeChat: true };
}

function giveAnswer(answer: NonNullable<Meaning['answer']>, say: Say): Reading {
  if (!('input' in answer)) return { ...note(answer.explanation), mayBeChat: true };
  const { input, isDoubtful } = answer;
  if (!isDoubtful || input.kind !== 'answer') return { is: 'input', input };
  const question = say('typing-is-answer', { answer: literal(String(input.value)) });
  return { ...note(question), answer: input, mayBeChat: true };
}

/** It says so itself, or it shows no price, ends nothing, and can be taken back: by Undo, or by changing a vote. */
async function isHarmless({ services, session }: Typed, move: Move): Promise<boolean> {
  if (move.isHarmless) return true;
  const { editionHash, state, language, place } = session;
  const edition = await services.catalog.edition(editionHash);
  const { allows, shared } = modeOf(services, session);
  const hasCost = move.tone === 'hostile' || /[1-9]/.test(move.label.replace(withoutSmallPrint(move.label), ''));
  if (hasCost || session.scene.givingUp || !KINDS[edition.kind].hasUndo || !(allows.undo ?? shared)) return false;
  const tried = await services.sandbox.step(edition, state, { kind: 'move', id: move.id }, language, place);
  return tried.ok && !tried.scene.ending;
}

/** Undefined if the words are better read as a move or as the answer to a question. */
async function answerAsk(typed: Typed, { topic, text }: Ask): Promise<Reading | undefined> {
  const { scene, session, say, recent, match, answer } = typed;
  // A riddle's answer may well be "map". Only what there is to show comes before it.
  const unlessAnswer = (line: string): Note | undefined => (answer && 'input' in answer ? undefined : note(line));
  const help = note(`${listMoves(scene, say)}\n-# ${say('typing-also')}`);
  if (topic === 'help') return help;
  if (topic === 'restart') return unlessAnswer(say('hint-button-restart'));
  if (topic === 'undo') return session.undos > 0 ? { is: 'undo' } : note(say('typing-no-undo'));
  if (topic === 'again') {
    const [same, other] = scene.moves.filter(
      (move) => recent.move && !move.disabled && nameOf(move) === nameOf(recent.move),
    );
    return same && !other ? play(same) : note(say('typing-no-again'));
  }

  // "X" is a name and "x marks the spot" a password, unless the game has its own use for them at its question.
  const mayBeAnswer = answer !== undefined && 'input' in answer && hasLoneLetter(typed.text);
  if (mayBeAnswer && scene.question?.kind === 'name') return undefined;
  const own = await askGame(typed, { topic, text });
  // Looking costs nothing, so a move that the words could also mean is only offered.
  if (own)
    return 'text' in own && match?.hasVerb && match.grade !== 'possible' ? withOffer(typed, own.text) : fromGame(own);
  if (mayBeAnswer) return undefined;
  if (topic === 'look') return { is: 'look' };
  if (topic === 'hint') return help;
  const found = describeAsked(scene, { topic, text }, say);
  if (topic !== 'examine') return found ? note(found) : unlessAnswer(say(`typing-no-${topic}`));
  // A story's own "Look at the desk".
  if (match?.hasVerb && match.grade !== 'possible') return undefined;
  // "looking for my medicine" may be an excuse.
  if (!found && scene.question?.kind === 'text' && answer && 'input' in answer)
    return giveAnswer({ ...answer, isDoubtful: true }, say);
  return { ...withOffer(typed, found ?? say('typing-nothing-more')), mayBeChat: !found };
}

/** Where the one-letter form of a verb would stand. */
function hasLoneLetter(text: string): boolean {
  const words = wordsOf(text);
  return [words[0], words.at(-1)].some((word = '') => /^[\p{Script=Latin}\p{Script=Cyrillic}]$/u.test(word));
}

async function askGame({ services, session }: Typed, query: Query): Promise<Answer | undefined> {
  // While the card asks "Are you sure?", the game knows nothing of the question, so it may only describe.
  if (session.scene.givingUp && query.topic === 'other') return undefined;
  const edition = await services.catalog.edition(session.editionHash);
  return services.sandbox.answer(edition, session.state, query, session.language);
}

function fromGame(answer: Answer): Reading {
  return 'text' in answer ? note(answer.text) : { is: 'input', ...answer, isUnlisted: answer.input.kind === 'move' };
}

function withOffer(typed: Typed, text: string): Note {
  const [move, ...others] = typed.moves;
  const offer = move && others.length === 0 ? offerOf(typed, move) : undefined;
  return offer ? { ...offer, text: `${text}\n${offer.text}` } : note(text);
}

function offerOf({ scene, say }: Typed, move: Move): Note {
  const meant = { index: scene.moves.indexOf(move), label: move.label };
  return { ...note(say('typing-did-you-mean', { move: labelOf(move) })), meant };
}

/** The same from one scene to the next, as a move's id and its odds are not. */
function nameOf({ words, label }: Move): string {
  return words?.names?.[0] ?? words?.phrases?.[0] ?? withoutSmallPrint(label);
}

function play({ id }: Move): Reading {
  return { is: 'input', input: { kind: 'move', id } };
}

function note(text: string): Note {
  return { is: 'note', text };
}
