/** Something for a story's author to fix. */
export interface Problem {
  file: string;
  /** Counted from 1; absent when the problem is with the file as a whole. */
  line?: number;
  message: string;
  /** The story plays in spite of it. */
  warning?: boolean;
}

export function formatProblem({ file, line, message, warning }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${warning ? 'warning: ' : ''}${message}`;
}
