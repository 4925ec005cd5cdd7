import { shorten } from '../../../text/cut.js';
import { toPlain } from '../../../text/shield.js';
import { formatProblem } from '../problem.js';
import type { ChoiceSite, Fault, Play, Replay, Report } from './report.js';

const MOST_LISTED = { faults: 5, choices: 30, choicesInDoubt: 5, tags: 8 };
const LONGEST_LABEL = 50;

const SAMPLED = {
  seeds: 'seeds',
  answers: "typed answers (the bounds, and the story's own numbers and words)",
  fights: 'fights (always attack, flee, or only guard)',
} satisfies Record<Play['sampled'][number], string>;

/** Plain text, worst news first. It quotes the story, so escape it before it goes into a message. */
export function formatReport({ file, ok, inconclusive, problems, faults, play, houseRules }: Report): string {
  const errors = problems.filter(({ warning }) => !warning);
  const broken = houseRules?.filter((rule) => !rule.ok) ?? [];
  const counts = { error: errors.length, fault: faults.length, 'broken house rule': broken.length };
  const found = Object.entries(counts).flatMap(([noun, n]) => (n > 0 ? [count(n, noun)] : []));
  const doubt = play
    ? 'Too little of the story was played to vouch for it. "parlor check" with more --seconds plays more'
    : 'The machine was too busy to play the story. Try again later';
  const verdict = inconclusive ? `inconclusive. ${doubt}` : ok ? 'no faults found' : found.join(', ');

  const sections = [
    [`${file}: ${verdict}.`],
    errors.map(formatProblem),
    listed(faults, MOST_LISTED.faults, (fault) => formatFault(fault, file)),
    (houseRules ?? []).map(({ rule, ok: kept, detail }) => `${kept ? 'kept  ' : 'BROKEN'} ${rule}: ${detail}`),
    play ? summarise(play) : [],
    problems.filter(({ warning }) => warning).map(formatProblem),
    play?.endings.missed.map(
      ({ id, name }) => `${file}: warning: ending not reached: ${id === name ? id : `${id} (${name})`}`,
    ) ?? [],
    listed(
      play?.choices.missed ?? [],
      // Most of those were missed for want of time.
      inconclusive ? MOST_LISTED.choicesInDoubt : MOST_LISTED.choices,
      (site) => `${place(site, file)}: warning: choice not reached: ${quote(site.label)}`,
    ),
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  // A story's own text must not be able to drive the terminal.
  return text.join('\n\n').replace(/[^\P{Cc}\n]/gu, '');
}

export function describeReplay({ seed, moves }: Replay): string {
  const steps: { text: string; times: number }[] = [];
  for (const move of moves) {
    const text = 'answer' in move ? `type ${quote(String(move.answer))}` : quote(move.label);
    const last = steps.at(-1);
    if (last?.text === text) last.times++;
    else steps.push({ text, times: 1 });
  }
  const route = steps.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(' > ');
  return `/adventure seed:${seed}, ${moves.length === 0 ? 'before any move' : `then ${count(moves.length, 'move')}: ${route}`}`;
}

function formatFault({ message, after, replay }: Fault, file: string): string {
  const lines = [after ? `${place(after, file)}: after ${quote(after.label)}: ${message}` : `${file}: ${message}`];
  if (replay) lines.push(`  Replay: ${describeReplay(replay)}`);
  return lines.join('\n');
}

function summarise({ method, states = 0, moves, sampled, choices, endings, lengths, ignoredTags }: Play): string[] {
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
    const tags = ignoredTags.slice(0, MOST_LISTED.tags).map((tag) => `#${shorten(tag, LONGEST_LABEL)}`);
    lines.push(`Tags that Parlor ignores: ${tags.join(', ')}${ignoredTags.length > tags.length ? ' and more' : ''}.`);
  }
  return lines;
}

function listed<Item>(items: Item[], most: number, format: (item: Item) => string): string[] {
  const rest = items.length > most ? [`…and ${items.length - most} more, which "parlor check --json" lists.`] : [];
  return [...items.slice(0, most).map(format), ...rest];
}

/** Without source, ink's path at least names the knot. */
function place({ id, file, line, passage }: ChoiceSite, mainFile: string): string {
  if (passage) return `${mainFile} (passage "${passage}")`;
  return file ? `${file}:${line}` : `${mainFile} (${id})`;
}

function quote(label: string): string {
  return `[${shorten(toPlain(label).replace(/\s+/g, ' '), LONGEST_LABEL)}]`;
}

function count(n: number, noun: string): string {
  return `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
}
