import { sayIn, type Say, type MessageId } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { wordsOf } from '../../text/fold.js';
import { replyWordsOf, saysOneOf, spellsNumber, type ReplyWords } from '../../text/reply-words.js';
import { literal } from '../../text/shield.js';
import { readAnswer, type Reading } from './answer.js';
import type { Move, Question, Scene } from '../game.js';
import { asksForDoor, matchBesideQuestion, matchMoves, nearMisses } from './match.js';

const MOST_LISTED = 12;
const LONGEST_LISTED = 60;
// In words.
const LONGEST_INTRODUCTION = 6;
// Only words and their punctuation, so that no sign, decimal mark or unit is dropped with them.
const AROUND_NUMBER =
  /^([\p{L}\p{M}\s'’,:]*[\s\p{Script=Hiragana}])?([-+−]?\p{Nd}(?:.*\p{Nd})?)([\p{L}\p{M}\s,\p{Sentence_Terminal}]*)$/u;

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
  const answer = readAnswer(question, answerIn(reply, question, words), say);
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

function answerIn(reply: string, { kind }: Question, words: ReplyWords): string {
  if (kind === 'name') return withoutClosing(nameIn(reply, words), words);
  return kind === 'number' ? numberIn(reply, words) : reply;
}

/** The name in "My name is Marty.", or else the whole reply. */
function nameIn(reply: string, { introductions }: ReplyWords): string {
  // In Japanese a particle comes before the name, and no space.
  for (const { index } of [...reply.matchAll(/\s+|(?<=\p{Script=Hiragana})/gu)].slice(0, LONGEST_INTRODUCTION)) {
    const name = reply
      .slice(index)
      .trim()
      .replace(/^、|[.!。！]$/g, '');
    if (name && introductions.includes(wordsOf(reply.slice(0, index)).join(' '))) return name;
  }
  return reply;
}

/** 太郎, from 太郎です. */
function withoutClosing(name: string, { afterName }: ReplyWords): string {
  const bare = name.trim().replace(/[.!。！]$/, '');
  const closing = afterName.map((phrase) => phrase.replaceAll(' ', '')).find((each) => bare.endsWith(each));
  return (closing && bare.slice(0, -closing.length)) || name;
}

/** The number in "it's 75", or else the whole reply: any other word may change it, as in "not 75" and "75 thousand". */
function numberIn(reply: string, { answering, courtesy }: ReplyWords): string {
  const [, before = '', number = '', after = ''] = AROUND_NUMBER.exec(reply.trim()) ?? [];
  const around = wordsOf(`${before} ${after}`);
  const isPadding = (word: string): boolean => answering.includes(word) || courtesy.includes(word);
  return around.length > 0 && around.every(isPadding) ? number : reply;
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

function hint(say: Say, lead: MessageId, scene: Scene, moves = scene.moves): Reading {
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
