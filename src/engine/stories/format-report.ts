import { shorten } from '../../text/cut.js';
import { toPlain } from '../../text/shield.js';
import { formatProblem, LOST, warningsIn } from './problem.js';
import type { ChoiceSite, CheckFault, Play, Replay, Report } from './report.js';

const MOST_LISTED = { faults: 5, choices: 30, choicesInDoubt: 5 };
const LONGEST_LABEL = 50;
const LONGEST_FIX = 500;

/**
 * Plain text: a paragraph of prose with the verdict and the first fix, a blank line, and then `formatFindings`.
 * It quotes the story, so escape it before it goes into a message.
 */
export function formatReport(report: Report, summary: string[] = []): string {
  return `${printable(leadOf(report, summary).join('\n'))}\n\n${formatFindings(report, summary)}`;
}

/** Everything that a check found, a line for each, worst news first. */
export function formatFindings(report: Report, summary: string[] = []): string {
  const { file, inconclusive, problems, faults, play, houseRules } = report;
  const errors = problems.filter(({ warning }) => !warning);
  const sections = [
    [`${file}: ${verdictOf(report)}.`],
    errors.map(formatProblem),
    listed(faults, MOST_LISTED.faults, (fault) => formatFault(fault, file)),
    (houseRules ?? []).map(({ rule, ok: kept, detail }) => `${kept ? 'kept  ' : 'BROKEN'} ${rule}: ${detail}`),
    summary,
    warningsIn(problems).map(formatProblem),
    play?.endings?.missed.map(
      ({ id, name }) => `${file}: warning: ending not reached: ${id === name ? id : `${id} (${name})`}`,
    ) ?? [],
    listed(
      play?.choices?.missed ?? [],
      // Such a check missed most of its choices only because time ran out.
      inconclusive && play?.method !== 'exhaustive' ? MOST_LISTED.choicesInDoubt : MOST_LISTED.choices,
      (site) => `${place(site, file)}: warning: choice not reached: ${quote(site.label)}`,
    ),
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return printable(text.join('\n\n'));
}

/** A story's own text must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '');
}

function verdictOf({ ok, inconclusive, problems, faults, play, houseRules = [] }: Report): string {
  if (inconclusive) return `inconclusive. ${explainDoubt(play)}`;
  if (ok) return 'no faults found';
  const counts = {
    error: problems.filter(({ warning }) => !warning).length,
    fault: faults.length,
    'broken house rule': houseRules.filter((rule) => !rule.ok).length,
  };
  return Object.entries(counts)
    .flatMap(([noun, n]) => (n > 0 ? [count(n, noun)] : []))
    .join(', ');
}

function explainDoubt(play?: Play): string {
  if (!play) return 'The machine was too busy to play the story. Try again later';
  const reached = play.choices ? reachedOf(play.choices) : count(play.moves, 'move');
  return play.method === 'exhaustive'
    ? `Following every path reached only ${reached}. The rest probably lack a way in, or wait on a condition that never comes true here`
    : `Too little of the story was played to vouch for it: ${reached}. The rest are probably hard to reach, or time ran out: "parlor check" with more --seconds plays more`;
}

function reachedOf({ reached, total }: NonNullable<Play['choices']>): string {
  return `${reached.toLocaleString('en')} of ${count(total, 'choice')}`;
}

function leadOf(report: Report, summary: string[]): string[] {
  const { file, ok, inconclusive, problems, faults, play } = report;
  if (!ok) {
    const fixes = [
      ...problems.filter(({ warning }) => !warning).map((error) => prefaced(locate(error, file), error.message)),
      ...faults.map((fault) => tellFault(fault, file)),
    ];
    return [...fixes.slice(0, 1), ...(fixes.length === 1 ? [] : [`The check found ${verdictOf(report)} in all.`])];
  }

  const warnings = [
    ...warningsIn(problems),
    ...(play?.endings?.missed ?? []).map(({ name }) => ({ file, message: `The ending "${name}" was not reached.` })),
  ];
  const [first] = warnings;
  const opening = first?.message.startsWith(LOST.logic) ? 'It plays, but not quite as written.' : 'No faults found.';
  const played = play?.choices?.total
    ? [`The check reached ${reachedOf(play.choices)}.`]
    : play?.choices
      ? []
      : summary;
  const verdict = inconclusive ? `The check is inconclusive. ${explainDoubt(play)}.` : [opening, ...played].join(' ');
  if (!first) return [verdict];
  const heading = warnings.length === 1 ? 'One warning' : `The first of ${count(warnings.length, 'warning')}`;
  return [verdict, `${[heading, ...locate(first, file)].join(', ')}. ${prefaced([], first.message)}`];
}

function tellFault({ kind, after, message }: CheckFault, file: string): string {
  if (!after) return prefaced([], message);
  const fix = kind === 'dead-end' && !after.passage ? ' Add "-> END", a divert or a choice.' : '';
  return prefaced([...locate(after, file), `after choosing ${quote(after.label)}`], message + fix);
}

function locate({ file, line, passage }: Partial<ChoiceSite>, mainFile: string): string[] {
  if (passage) return [`in the passage "${passage}"`];
  const isMain = !file || file === mainFile;
  if (line === undefined) return isMain ? [] : [`in ${file}`];
  return [`on line ${line}${isMain ? '' : ` of ${file}`}`];
}

/** One line, as in "On line 2, after choosing [Cellar]: …". */
function prefaced(phrases: string[], message: string): string {
  const preface = phrases.join(', ').replace(/^./, (first) => first.toUpperCase());
  return shorten(`${preface && `${preface}: `}${message}`.replace(/\s+/g, ' '), LONGEST_FIX);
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
