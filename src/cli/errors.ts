/** An error that the host can fix. Its message says what and how, and is shown without a stack. */
export class SetupError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
