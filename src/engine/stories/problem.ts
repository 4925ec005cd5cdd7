/** Something for a story's author to fix. */
export interface Problem {
  file: string;
  /** Counted from 1; absent when the problem is with the file as a whole. */
  line?: number;
  message: string;
  /** The story plays in spite of it. */
  warning?: boolean;
}

/** How a warning begins when part of a story is not played. */
export const LOST = { logic: 'Logic is left out', decoration: 'Decoration is left out' };

/** The warnings among `problems`: lost logic first, and lost decoration last. */
export function warningsIn(problems: Problem[]): Problem[] {
  const rank = ({ message }: Problem): number =>
    Number(message.startsWith(LOST.decoration)) - Number(message.startsWith(LOST.logic));
  return problems.filter(({ warning }) => warning).sort((a, b) => rank(a) - rank(b));
}

export function formatProblem({ file, line, message, warning }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${warning ? 'warning: ' : ''}${message}`;
}
