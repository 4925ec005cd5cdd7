// What can be said of any game from its scene alone. All of it is markdown.
import type { Say } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Move, Query, Scene } from '../game.js';
import { findNamed } from './index.js';

const MOST_LISTED = 12;
const LONGEST_LISTED = 60;
const LONGEST_QUOTED = 600;
const MOST_SENTENCES = 60;

/** Every move that is available, or the few that a reply could mean. */
export function listMoves(scene: Scene, say: Say, some?: Move[]): string {
  const moves = (some ?? scene.moves).filter(({ disabled }) => !disabled);
  // Beside a question, a number would be taken for the answer.
  const bullet = (move: Move): string =>
    move.menu === undefined && !scene.question ? `**${scene.moves.indexOf(move) + 1}**` : '-';
  const lines = moves.slice(0, MOST_LISTED).map((move) => `${bullet(move)} ${labelOf(move)}`);
  const hidden = moves.length - lines.length;
  const lead = some ? 'hint-which' : scene.question ? 'typing-answer-first' : 'hint-moves';
  return [say(lead), ...lines, ...(hidden > 0 ? [say('hint-more', { count: hidden })] : [])].join('\n');
}

export function labelOf({ label }: Move): string {
  return literal(shorten(label, LONGEST_LISTED));
}

/** The part of the card that answers, if one does. */
export function describeAsked(scene: Scene, { topic, text }: Query, say: Say): string | undefined {
  const { score, status, panels = [], moves } = scene;
  if (topic === 'score' && score !== undefined)
    return say('footer-score', { score: formatNumber(score, say.language) });
  const details = moves.flatMap(({ label, detail }) =>
    detail ? { name: label, line: `**${literal(label)}**: ${literal(detail)}` } : [],
  );
  if (topic === 'inventory' && status) return quote(status);
  if (topic !== 'examine') return undefined;
  const sentences = [...new Intl.Segmenter(say.language, { granularity: 'sentence' }).segment(scene.text)];
  const parts = [
    ...panels.map(({ title, text }) => ({ name: title, line: `**${literal(title)}**\n${quote(text)}` })),
    ...details,
    ...sentences
      .slice(-MOST_SENTENCES)
      .map(({ segment }) => ({ name: segment, line: `${quote(segment)}\n-# ${say('typing-nothing-more')}` })),
  ];
  return findNamed(
    parts.map(({ name, line }) => ({ names: [name], line })),
    text,
    say,
  )?.line;
}

function quote(markdown: string): string {
  return shorten(toMarkdown(markdown).trim(), LONGEST_QUOTED);
}
