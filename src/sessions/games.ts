import type { Database } from '../storage/schema.js';
import type { Runner } from './runner.js';
import type { Shelf } from './shelf.js';

/** What playing needs, handed in by the executable. */
export interface Games {
  db: Database;
  runner: Runner;
  shelf: Shelf;
  now(): number;
}
