import { chmodSync, closeSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FILE } from '../file-modes.js';
import { DatabaseRefusal } from '../refusal.js';
import { checkFile } from './checks.js';
import { openHandle } from './handle.js';

/** Copies a SQLite database as it is at one moment, without holding up a writer. The copy appears whole or not at all. */
export function writeSnapshot(path: string, destination: string): void {
  if (checkFile(path) === 0) throw new DatabaseRefusal('missing', `${path} is empty`);
  const folder = mkdtempSync(`${destination}.partial-`);
  try {
    const copy = join(folder, 'copy');
    // This connection takes locks, unlike `openToRead`, because the bot may start while this runs.
    const source = openHandle(path, { readOnly: true, timeout: 5000 });
    try {
      source.prepare('vacuum into ?').run(copy);
    } finally {
      source.close();
    }
    chmodSync(copy, PRIVATE_FILE);
    const descriptor = openSync(copy, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(copy, destination);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
