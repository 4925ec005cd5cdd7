import { sayIn, type Say } from '../locales/index.js';
import { shorten } from '../text/cut.js';
import { fold, wordsOf } from '../text/fold.js';
import { replyWordsOf, saysOneOf, spellsNumber, type ReplyWords } from '../text/reply-words.js';
import { literal } from '../text/shield.js';
import { readAnswer, type Reading } from './answer.js';
import type { Move, Question, Scene } from './game.js';
import { asksForDoor, matchBesideQuestion, matchMoves, nearMisses } from './match.js';

const MOST_LISTED = 12;
const LONGEST_LISTED = 60;
// In words.
const LONGEST_INTRODUCTION = 6;

/** Works out which move or answer a reply means. Its explanations are markdown, with a line for each move. */
export function readReply(
  scene: Scene,
  reply: string,
  say: Say = sayIn(),
  words: ReplyWords = replyWordsOf(say),
): Reading {
  if (scene.question) return readBesideQuestion(scene, scene.question, reply, say, words);

  const matches = matchMoves(scene, reply, words);
  const [match, ...others] = matches.filter(isAvailable);
  if (match && others.length === 0) return picked(match);
  if (match) return hint(say, 'hint-which', scene, matches);
  if (matches.length > 0) return hint(say, 'hint-not-now', scene);
  const pointer = pointToButton(reply, say, words);
  if (pointer) return pointer;
  if (asksForDoor(scene, reply, words)) return hint(say, 'hint-no-door', scene);
  if (spellsNumber(wordsOf(reply), words)) return hint(say, 'hint-digits', scene);
  const near = nearMisses(scene, reply).filter(isAvailable);
  return near.length > 1 ? hint(say, 'hint-which', scene, near) : hint(say, 'hint-moves', scene);
}

function readBesideQuestion(scene: Scene, question: Question, reply: string, say: Say, words: ReplyWords): Reading {
  const answer = readAnswer(question, question.kind === 'name' ? nameIn(reply, words) : reply, say);
  // Words cannot answer a question of numbers, so they are read as in any other scene.
  const isNoAnswer = question.kind === 'number' && !/\p{N}/u.test(reply);
  const named = matchBesideQuestion(scene, reply, words);
  const matches = named.length === 0 && isNoAnswer ? matchMoves(scene, reply, words) : named;
  const [match, ...others] = matches.filter(isAvailable);
  if (!match) return (isNoAnswer && pointToButton(reply, say, words)) || answer;
  if (others.length === 0) return picked(match);
  // No numbers, since a number would be taken for the answer.
  const labels = [match, ...others].slice(0, MOST_LISTED).map((move) => `- ${labelOf(move)}`);
  return { ok: false, explanation: [say('hint-which'), ...labels].join('\n') };
}

/** The name in "My name is Marty.", or else the whole reply. */
function nameIn(reply: string, { introductions }: ReplyWords): string {
  for (const { index } of [...reply.matchAll(/\s+/g)].slice(0, LONGEST_INTRODUCTION)) {
    const name = reply.slice(index).trim().replace(/[.!]$/, '');
    if (name && introductions.includes(fold(reply.slice(0, index)))) return name;
  }
  return reply;
}

function pointToButton(reply: string, say: Say, words: ReplyWords): Reading | undefined {
  const names = Object.keys(words.buttons) as (keyof ReplyWords['buttons'])[];
  const name = names.find((each) => saysOneOf(reply, words.buttons[each], words));
  return name && { ok: false, explanation: say(`hint-button-${name}`) };
}

function isAvailable(move: Move): boolean {
  return !move.disabled;
}

function picked(move: Move): Reading {
  return { ok: true, input: { kind: 'move', id: move.id } };
}

function hint(say: Say, lead: string, scene: Scene, moves = scene.moves): Reading {
  const available = moves.filter(isAvailable);
  const bullet = (move: Move): string => (move.menu === undefined ? `**${scene.moves.indexOf(move) + 1}**` : '-');
  const lines = available.slice(0, MOST_LISTED).map((move) => `${bullet(move)} ${labelOf(move)}`);
  const hidden = available.length - lines.length;
  return {
    ok: false,
    explanation: [say(lead), ...lines, ...(hidden > 0 ? [say('hint-more', { count: hidden })] : [])].join('\n'),
  };
}

function labelOf({ label }: Move): string {
  return literal(shorten(label, LONGEST_LISTED));
}
