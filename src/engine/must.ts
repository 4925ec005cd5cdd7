/** Returns `value`, or throws if it is missing. For look-ups that only a bug or a damaged save can fail. */
export function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}
