import type { Database } from '../storage/schema.js';
import type { Sandbox } from '../sandbox/index.js';
import type { Catalog } from '../catalog/index.js';

/** What playing needs, handed in by the executable. */
export interface Services {
  db: Database;
  sandbox: Sandbox;
  catalog: Catalog;
  now(): number;
}
