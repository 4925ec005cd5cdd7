import type { Logger } from 'pino';
import type { Catalog } from '../catalog/index.js';
import type { Sandbox } from '../sandbox/index.js';
import type { Database } from '../storage/schema.js';

/** What playing needs, handed in by the executable. */
export interface Services {
  db: Database;
  sandbox: Sandbox;
  catalog: Catalog;
  log: Logger;
  now(): number;
}
