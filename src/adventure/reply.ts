import { shorten } from '../text/cut.js';
import { literal, toPlain } from '../text/shield.js';
import { readAnswer, type Reading } from './answer.js';
import type { Move, Scene } from './game.js';

const MOST_LISTED = 6;

/** Works out which move or answer a reply means. Its explanations are markdown, one short line each. */
export function readReply(scene: Scene, reply: string): Reading {
  if (scene.question) {
    // Anything but a move's whole label is the answer: "1" or "b" may well be one.
    const named = scene.moves.find((move) => isAvailable(move) && simplify(move.label) === simplify(reply));
    return named ? picked(named) : readAnswer(scene.question, reply);
  }

  const matches = matchMoves(scene.moves, reply);
  const [match, ...others] = matches.filter(isAvailable);
  if (match && others.length === 0) return picked(match);
  if (match) return { ok: false, explanation: `Which one? ${list(scene.moves, [match, ...others])}` };
  const options = `Reply with one of: ${list(scene.moves, scene.moves.filter(isAvailable))}`;
  return { ok: false, explanation: matches.length > 0 ? `You can't do that now. ${options}` : options };
}

/** The moves that fit best, trying the surest reading first. */
function matchMoves(moves: Move[], reply: string): Move[] {
  const said = simplify(reply);
  if (!said) return moves.filter((move) => reply.trim() !== '' && move.label.includes(reply.trim()));

  const isNumber = /^\d+$/.test(said);
  const readings: ((move: Move, label: string, index: number) => boolean)[] = [
    // Before punctuation goes, which may be all that tells "+1" from "-1".
    (move) => toPlain(move.label) === reply.trim(),
    (_, label) => label === said,
    (_, __, index) => isNumber && Number(said) === index + 1 && !/^\s*-/.test(reply),
    (move) => simplify(move.shortcut ?? '') === said,
    (_, label) => ` ${label} `.includes(` ${said} `),
    (_, label) => !isNumber && ` ${label}`.includes(` ${said}`),
    (_, label) => !isNumber && hasEveryWord(label, said),
    // A mid-word match needs some length, or a stray "no" would pick "Wade through the snow".
    (_, label) => !isNumber && (said.length >= 3 || /\P{ASCII}/u.test(said)) && label.includes(said),
  ];
  const labels = moves.map((move) => simplify(move.label));
  for (const fits of readings) {
    const matches = moves.filter((move, index) => fits(move, labels[index] ?? '', index));
    if (matches.length > 0) return matches;
  }
  return [];
}

function isAvailable(move: Move): boolean {
  return !move.disabled;
}

function hasEveryWord(label: string, said: string): boolean {
  const words = label.split(' ');
  return said.split(' ').every((word) => words.includes(word));
}

/** Lower-case words without accents, punctuation or emoji. */
function simplify(text: string): string {
  return toPlain(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function picked(move: Move): Reading {
  return { ok: true, input: { kind: 'move', id: move.id } };
}

function list(all: Move[], moves: Move[]): string {
  const items = moves
    .slice(0, MOST_LISTED)
    .map((move) => `**${all.indexOf(move) + 1}** ${literal(shorten(move.label, 30))}`);
  const hidden = moves.length - items.length;
  return [...items, ...(hidden > 0 ? [`${hidden} more on the card`] : [])].join(' · ');
}
