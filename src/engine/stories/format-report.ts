import { shorten } from '../../text/cut.js';
import { toPlain } from '../../text/shield.js';
import { formatProblem } from './problem.js';
import type { ChoiceSite, CheckFault, Replay, Report } from './report.js';

const MOST_LISTED = { faults: 5, choices: 30, choicesInDoubt: 5 };
const LONGEST_LABEL = 50;

/** Plain text, worst news first. It quotes the story, so escape it before it goes into a message. */
export function formatReport(
  { file, ok, inconclusive, problems, faults, play, houseRules }: Report,
  summary: string[] = [],
): string {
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
    summary,
    problems.filter(({ warning }) => warning).map(formatProblem),
    play?.endings?.missed.map(
      ({ id, name }) => `${file}: warning: ending not reached: ${id === name ? id : `${id} (${name})`}`,
    ) ?? [],
    listed(
      play?.choices?.missed ?? [],
      // An inconclusive check missed most of its choices only because time ran out.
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

function formatFault({ message, after, replay }: CheckFault, file: string): string {
  const lines = [after ? `${place(after, file)}: after ${quote(after.label)}: ${message}` : `${file}: ${message}`];
  if (replay) lines.push(`  Replay: ${describeReplay(replay)}`);
  return lines.join('\n');
}

function listed<Item>(items: Item[], most: number, format: (item: Item) => string): string[] {
  const rest = items.length > most ? [`…and ${items.length - most} more, which "parlor check --json" lists.`] : [];
  return [...items.slice(0, most).map(format), ...rest];
}

/** A choice with no line is placed by its id, which in ink names its knot. */
function place({ id, file, line, passage }: ChoiceSite, mainFile: string): string {
  if (passage) return `${mainFile} (passage "${passage}")`;
  return file ? `${file}:${line}` : `${mainFile} (${id})`;
}

function quote(label: string): string {
  return `[${shorten(toPlain(label).replace(/\s+/g, ' '), LONGEST_LABEL)}]`;
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
}
