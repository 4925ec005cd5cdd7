import type { Ending } from '../../../engine/game.js';
import { count } from '../../../engine/stories/format-report.js';
import type { ChoiceSite, Coverage, Play } from '../../../engine/stories/report.js';
import { shorten } from '../../../text/cut.js';

export interface InkPlay extends Play {
  method: 'exhaustive' | 'guided';
  /** Distinct states; known only to an exhaustive search. */
  states?: number;
  /** What was tried only in part, even by an exhaustive search. */
  sampled: ('seeds' | 'answers' | 'fights')[];
  choices: Coverage<ChoiceSite>;
  endings: Coverage<Ending>;
  /** Moves in the random runs that came to an ending. */
  lengths?: { runs: number; min: number; median: number; max: number };
  /** The first word of each tag that means nothing to Parlor, commonest first. */
  ignoredTags?: string[];
}

/** What a check must have done to vouch for a story. An exhaustive search needs only the choices. */
const ENOUGH = { moves: 300, shareOfChoices: 0.9 };
const MOST_TAGS = 8;
const LONGEST_TAG = 50;

const SAMPLED = {
  seeds: 'seeds',
  answers: "typed answers (the bounds, and the story's own numbers and words)",
  fights: 'fights (always attack, flee, or only guard)',
} satisfies Record<InkPlay['sampled'][number], string>;

export function isThorough({ method, moves, choices }: InkPlay): boolean {
  return (method === 'exhaustive' || moves >= ENOUGH.moves) && choices.reached >= choices.total * ENOUGH.shareOfChoices;
}

export function summarise({
  method,
  states = 0,
  moves,
  sampled,
  choices,
  endings,
  lengths,
  ignoredTags,
}: InkPlay): string[] {
  const lines = [
    method === 'exhaustive'
      ? `Exhaustive search: ${count(states, 'state')}, ${count(moves, 'move')}.`
      : `Guided random play, as the story is too big to search whole in the time: ${count(moves, 'move')}.`,
  ];
  if (sampled.length > 0) lines.push(`Only sampled: ${sampled.map((what) => SAMPLED[what]).join('; ')}.`);
  lines.push(`Choices reached: ${choices.reached} of ${choices.total}.`);
  if (endings.total > 0) lines.push(`Endings reached: ${endings.reached} of ${endings.total}.`);
  if (lengths) {
    const { runs, min, median, max } = lengths;
    lines.push(`Run length: ${min} to ${max} moves, median ${median}, in ${count(runs, 'random run')}.`);
  }
  if (ignoredTags) {
    const tags = ignoredTags.slice(0, MOST_TAGS).map((tag) => `#${shorten(tag, LONGEST_TAG)}`);
    lines.push(`Tags that Parlor ignores: ${tags.join(', ')}${ignoredTags.length > tags.length ? ' and more' : ''}.`);
  }
  return lines;
}
