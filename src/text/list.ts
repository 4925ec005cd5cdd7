import type { Say } from '../locales/index.js';

const formats = new Map<string, Intl.ListFormat>();

/** A bare list, such as "Ada, Bo, Cy", with the language's own separators. */
export function listOf({ language }: Say, items: string[]): string {
  const format = formats.get(language) ?? new Intl.ListFormat(language, { style: 'narrow' });
  formats.set(language, format);
  return format.format(items);
}
