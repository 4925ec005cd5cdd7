import { shorten } from '../text/cut.js';
import { wordsOf } from '../text/fold.js';
import { ENGLISH, spellsNumber, type ReplyWords } from '../text/reply-words.js';
import { literal } from '../text/shield.js';
import { readAnswer, type Reading } from './answer.js';
import type { Move, Question, Scene } from './game.js';
import { asksForDoor, matchBesideQuestion, matchMoves, nearMisses } from './match.js';

const MOST_LISTED = 12;
const LONGEST_LISTED = 60;

/** Works out which move or answer a reply means. Its explanations are markdown, with a line for each move. */
export function readReply(scene: Scene, reply: string, words: ReplyWords = ENGLISH): Reading {
  if (scene.question) return readBesideQuestion(scene, scene.question, reply, words);

  const matches = matchMoves(scene, reply, words);
  const [match, ...others] = matches.filter(isAvailable);
  if (match && others.length === 0) return picked(match);
  if (match) return hint('Which one?', scene, matches);
  if (matches.length > 0) return hint("You can't do that now. Reply with one of:", scene);
  if (asksForDoor(scene, reply, words)) return hint('There is no such door to take. Reply with one of:', scene);
  if (spellsNumber(wordsOf(reply), words)) return hint('Please use digits. Reply with one of:', scene);
  const near = nearMisses(scene, reply).filter(isAvailable);
  return near.length > 1 ? hint('Which one?', scene, near) : hint('Reply with one of:', scene);
}

function readBesideQuestion(scene: Scene, question: Question, reply: string, words: ReplyWords): Reading {
  const answer = readAnswer(question, reply, words);
  // Words cannot answer a question of numbers, so they are read as in any other scene.
  const isNoAnswer = question.kind === 'number' && !/\p{N}/u.test(reply);
  const named = matchBesideQuestion(scene, reply, words);
  const matches = named.length === 0 && isNoAnswer ? matchMoves(scene, reply, words) : named;
  const [match, ...others] = matches.filter(isAvailable);
  if (!match) return answer;
  if (others.length === 0) return picked(match);
  // No numbers, since a number would be taken for the answer.
  const labels = [match, ...others].slice(0, MOST_LISTED).map((move) => `- ${labelOf(move)}`);
  return { ok: false, explanation: ['Which one?', ...labels].join('\n') };
}

function isAvailable(move: Move): boolean {
  return !move.disabled;
}

function picked(move: Move): Reading {
  return { ok: true, input: { kind: 'move', id: move.id } };
}

function hint(lead: string, scene: Scene, moves = scene.moves): Reading {
  const available = moves.filter(isAvailable);
  const bullet = (move: Move): string => (move.menu === undefined ? `**${scene.moves.indexOf(move) + 1}**` : '-');
  const lines = available.slice(0, MOST_LISTED).map((move) => `${bullet(move)} ${labelOf(move)}`);
  const hidden = available.length - lines.length;
  return { ok: false, explanation: [lead, ...lines, ...(hidden > 0 ? [`${hidden} more on the card`] : [])].join('\n') };
}

function labelOf({ label }: Move): string {
  return literal(shorten(label, LONGEST_LISTED));
}
