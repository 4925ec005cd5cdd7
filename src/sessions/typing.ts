// What a reply comes to: a move, a free answer, "Did you mean…?" or one line.
import type { Answer, Move, Query, Scene } from '../engine/game.js';
import type { Ask } from '../engine/typing/asks.js';
import { describeAsked, labelOf, listMoves } from '../engine/typing/explain.js';
import { withoutSmallPrint } from '../engine/typing/labels.js';
import { readReply, type Meaning } from '../engine/typing/reply.js';
import { saysOneOf } from '../engine/typing/terms.js';
import { KINDS } from '../games/index.js';
import { sayIn, type Say } from '../locales/index.js';
import type { Session } from '../storage/sessions.js';
import type { Note, Person, Reading, Services } from './contracts.js';
import { modeOf } from './modes.js';
import { recentOf } from './recent.js';

/** One reply, with all that reading it needs. */
interface Typed {
  services: Services;
  session: Session;
  scene: Scene;
  text: string;
  say: Say;
  recent: ReturnType<typeof recentOf>;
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
  const typed: Typed = { services, session, scene, text, say, recent: recentOf(session, author) };
  const offered = scene.moves[typed.recent.told?.meant?.index ?? -1];
  if (offered && isYes(text, say)) return play(offered);
  if (offered && saysOneOf(text, say, 'no') && text.trim().length > 1) return note(say('typing-declined'));

  const meaning = readReply(scene, text, say);
  const answered = meaning.ask && (await answerAsk(typed, meaning.ask, meaning));
  if (answered) return answered;
  const available = meaning.match?.moves.filter(({ disabled }) => !disabled) ?? [];
  const isSure = meaning.match?.grade === 'sure';
  if (isSure) return choose(typed, available, true);

  const isAnswer = meaning.answer && 'input' in meaning.answer;
  const own = await askGame(typed, { topic: 'other', text });
  if (own && 'input' in own) return fromGame(own);
  if (available.length > 0 && (meaning.match?.grade === 'likely' || !own || own.isMiss)) {
    const isLikely = meaning.match?.grade === 'likely';
    const reading = choose(typed, available, isLikely && (await isHarmless(typed, available)));
    if (isLikely || available.length === 1)
      return reading.is === 'note' ? { ...reading, mayBeChat: !isLikely } : reading;
  }
  if (own && !own.isMiss) return { ...note(own.text), mayBeChat: modeOf(services, session).shared !== undefined };
  if (meaning.answer)
    return 'input' in meaning.answer
      ? { is: 'input', input: meaning.answer.input }
      : { ...note(meaning.answer.explanation), mayBeChat: !isAnswer };
  const line = own?.text ?? say('typing-miss');
  return { ...note(typed.recent.told?.isMiss ? listMoves(scene, say) : line), isMiss: true, mayBeChat: true };
}

export function isYes(text: string, say: Say): boolean {
  return saysOneOf(text, say, 'yes') || /^\s*[👍👌✅]\p{Emoji_Modifier}?\s*$/u.test(text);
}

function choose(typed: Typed, moves: Move[], mayPlay: boolean): Reading {
  const { scene, say } = typed;
  const [move, ...others] = moves;
  if (!move) return note(say('typing-not-now'));
  if (others.length > 0) return note(listMoves(scene, say, moves));
  return mayPlay ? play(move) : offerOf(typed, move);
}

function offerOf({ scene, say }: Typed, move: Move): Note {
  return {
    ...note(say('typing-did-you-mean', { move: labelOf(move) })),
    meant: { index: scene.moves.indexOf(move), label: move.label },
  };
}

/** It says so itself, or Undo can take it back, which Undo cannot do for an ending. */
async function isHarmless({ services, session }: Typed, [move, ...others]: Move[]): Promise<boolean> {
  if (!move || others.length > 0) return false;
  if (move.isHarmless) return true;
  const edition = await services.catalog.edition(session.editionHash);
  const hasCost = move.tone === 'hostile' || withoutSmallPrint(move.label) !== move.label;
  if (hasCost || !KINDS[edition.kind].hasUndo || !modeOf(services, session).allows.undo) return false;
  const tried = await services.sandbox.step(
    edition,
    session.state,
    { kind: 'move', id: move.id },
    session.language,
    session.place,
  );
  return tried.ok && !tried.scene.ending;
}

/** Undefined if the words are better read as a move or as the answer to a question. */
async function answerAsk(typed: Typed, { topic, text }: Ask, { match, answer }: Meaning): Promise<Reading | undefined> {
  const { scene, session, say, recent } = typed;
  // A riddle's answer may well be "map". Only what there is to show comes before it.
  const unless = (line: string): Note | undefined => (answer && 'input' in answer ? undefined : note(line));
  const help = note(`${listMoves(scene, say)}\n-# ${say('typing-also')}`);
  if (topic === 'help') return help;
  if (topic === 'restart') return unless(say('hint-button-restart'));
  if (topic === 'undo') return session.undos > 0 ? { is: 'undo' } : note(say('typing-no-undo'));
  if (topic === 'again') {
    const same = scene.moves.find((move) => recent.move && !move.disabled && nameOf(move) === nameOf(recent.move));
    return same ? play(same) : note(say('typing-no-again'));
  }

  const own = await askGame(typed, { topic, text });
  // Looking costs nothing, so a move that these words could also mean is only offered.
  const [move, ...others] = topic === 'examine' ? (match?.moves.filter(({ disabled }) => !disabled) ?? []) : [];
  const withOffer = (told: Note): Note => {
    const offer = move && others.length === 0 ? offerOf(typed, move) : undefined;
    return offer ? { ...told, ...offer, text: `${told.text}\n${offer.text}` } : told;
  };
  if (own) return 'text' in own && match?.hasVerb ? withOffer(note(own.text)) : fromGame(own);
  if (topic === 'look') return { is: 'look' };
  if (topic === 'hint') return help;
  // A story's own "Look at the desk".
  if (topic === 'examine' && match?.hasVerb && match.grade !== 'possible') return undefined;
  const found = describeAsked(scene, { topic, text }, say);
  if (found) return withOffer(note(found));
  const none = topic === 'examine' ? say('typing-nothing-more') : say(`typing-no-${topic}`);
  return topic === 'examine' ? withOffer({ ...note(none), mayBeChat: true }) : unless(none);
}

async function askGame({ services, session }: Typed, query: Query): Promise<Answer | undefined> {
  // While the card asks "Are you sure?", the game knows nothing of the question.
  if (session.scene.givingUp) return undefined;
  const edition = await services.catalog.edition(session.editionHash);
  return services.sandbox.answer(edition, session.state, query, session.language);
}

function fromGame(answer: Answer): Reading {
  return 'input' in answer
    ? { is: 'input', input: answer.input, isUnlisted: answer.input.kind === 'move' }
    : note(answer.text);
}

/** The same from one scene to the next, as a move's id and its odds are not. */
function nameOf({ words, label }: Move): string {
  return words?.names?.[0] ?? withoutSmallPrint(label);
}

function play({ id }: Move): Reading {
  return { is: 'input', input: { kind: 'move', id } };
}

function note(text: string): Note {
  return { is: 'note', text };
}
