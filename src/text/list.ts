import type { Say } from '../locales/index.js';

const formats = new Map<string, Intl.ListFormat>();

/** A bare list, such as "Ada, Bo, Cy", with the language's own separators. A long one has its "and". */
export function listOf({ language }: Say, items: string[], style: 'narrow' | 'long' = 'narrow'): string {
  const key = `${language} ${style}`;
  const format = formats.get(key) ?? new Intl.ListFormat(language, { style });
  formats.set(key, format);
  return format.format(items);
}
