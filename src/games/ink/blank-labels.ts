import type { Choice } from 'inkjs/engine/Choice';
import type { Say } from '../../locales/index.js';

const SOURCE = /(?:\b(?:src|name)\s*=\s*["']?|^\s*image\s*:)([^"'<>]+)/i;

/** Labels for the choices that have no words, by their index: their pictures' names if those differ, or else numbers. */
export function labelBlanks(blanks: Choice[], say: Say): Map<number, string> {
  const names = blanks.map(nameOfPicture);
  const isTelling = names.every(Boolean) && new Set(names).size === names.length;
  const label = (at: number): string =>
    blanks.length === 1 ? say('ink-continue') : (isTelling && names[at]) || say('ink-choice', { number: at + 1 });
  return new Map(blanks.map(({ index }, at) => [index, label(at)]));
}

function nameOfPicture({ text, tags }: Choice): string {
  const [path = ''] = [text, ...(tags ?? [])].flatMap((each) => SOURCE.exec(each.slice(0, 500))?.[1] ?? []);
  if (path.startsWith('data:')) return '';
  const [stem = ''] = path.split(/[\\/]/).findLast(Boolean)?.split('.') ?? [];
  const name = stem.replace(/[\s_-]+/g, ' ').trim();
  return /\p{L}/u.test(name) ? name.replace(/^./u, (first) => first.toUpperCase()) : '';
}
