import * as z from 'zod';

/** Counts UTF-16 units: Discord does not say how it counts, and this is the strictest reading. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(({ length }) => length >= min && length <= max, `Must be between ${min} and ${max} in length.`);
}

export function allDifferent(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function inOrder(min: number | null | undefined, max: number | null | undefined): boolean {
  return (min ?? -Infinity) <= (max ?? Infinity);
}

export function totalLength(texts: (string | null | undefined)[]): number {
  return texts.reduce((sum, part) => sum + (part?.length ?? 0), 0);
}
