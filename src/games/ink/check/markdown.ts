import { LOST, type Problem } from '../../../engine/stories/problem.js';

const MOST_PER_FILE = 50;
// No pattern then has more than this to backtrack over.
const LONGEST_LINE = 2_000;

/** Each is tried on a line without its comment and its `{logic}`. */
const MISREADINGS: [RegExp, string][] = [
  [
    /^[\s*+-]*\*[^\s*[(][^*[]*(?<![\s\\])\*/,
    'ink reads a * at the start of a line as a choice. For bold or italics, escape each star: \\*\\*bold\\*\\*',
  ],
  [
    /^(?!\s*~)(?!\s*[-{][^:]*\|\|[^:]*:).*(?<![\\\w)])\|\|[^\s|](?:[^|]*[^\s|])?\|\|/,
    'ink reads | as part of a sequence. For a spoiler, escape each bar: \\|\\|secret\\|\\|',
  ],
  [/\bhttps?:$/, 'ink reads // as a comment and drops the rest of the line. Write a link as https:\\/\\/example.com'],
  [
    /^\s*(?:#{2,3} +\S|# +\p{Lu}\p{Ll}+(?: [^:]*$| \d+:|$))/u,
    'ink reads # as a tag, which players never see. For a heading, escape it: \\# Heading',
  ],
  [/^\s*~~/, 'ink reads a ~ at the start of a line as logic. For struck-out text, escape each one: \\~\\~gone\\~\\~'],
  [/(?<!\\)\\n/, 'ink reads \\n as the letter n. For a line break, write <br>'],
];

/** A choice's line that holds only its name, and a next line that opens with a condition. */
const NAMED_CHOICE = /^\s*[*+][\s*+]*\([^()]*\)$/;
const CONDITION = /^\s+\{[^{}:|]*(?:\|\|[^{}:|]*)*\}/;
const MOVE_CONDITION = `${LOST.logic}: ink prints this condition as part of the label, and always offers the choice. Move it up to the choice's own line, as in "* (name) {condition} Label".`;

/** Warns of Discord markdown that means something else in ink, and of a condition that ink takes for text. */
export function findMisreadMarkdown(file: string, source: string): Problem[] {
  // A line comment is matched too, so that a /* inside one opens nothing.
  const code = source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ''));
  const written = source.split('\n');
  const lines = code.split('\n');
  const problems = lines.flatMap((line, at) => {
    const text = line
      .slice(0, LONGEST_LINE)
      .trimEnd()
      .replace(/\{[^{}]*\}/g, 'x');
    const above = lines[at - 1]?.slice(0, LONGEST_LINE).trimEnd() ?? '';
    if (NAMED_CHOICE.test(above) && CONDITION.test(line.slice(0, LONGEST_LINE)))
      return [{ file, line: at + 1, message: MOVE_CONDITION, warning: true }];
    const found = MISREADINGS.find(([pattern]) => pattern.test(text));
    if (!found || /^\s*TODO/.test(written[at] ?? '')) return [];
    return [{ file, line: at + 1, message: found[1], warning: true }];
  });
  return problems.slice(0, MOST_PER_FILE);
}
