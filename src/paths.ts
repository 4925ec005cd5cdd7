import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from src/ in tests and from dist/src/ everywhere else.
const aboveSrc = fileURLToPath(new URL('..', import.meta.url));
const root = basename(aboveSrc) === 'dist' && !import.meta.url.endsWith('.ts') ? dirname(aboveSrc) : aboveSrc;

/** A file that ships with Parlor, wherever the package is installed. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
