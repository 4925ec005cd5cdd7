import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from src/ in tests and from dist/src/ everywhere else, except in the story process's one file.
const up = import.meta.url.endsWith('/sandbox/child-main.js') ? '../..' : '..';
const aboveSrc = fileURLToPath(new URL(up, import.meta.url));
const root = basename(aboveSrc) === 'dist' && !import.meta.url.endsWith('.ts') ? dirname(aboveSrc) : aboveSrc;

/** A file that ships with Parlor, wherever the package is installed. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
