import type { Logger } from 'pino';
import type { Catalog } from '../catalog/index.js';
import type { Sandbox } from '../sandbox/index.js';
import type { Database } from '../storage/schema.js';
import type { Servers } from '../storage/server-settings.js';

/** What playing needs, handed in by the executable. */
export interface Services {
  db: Database;
  sandbox: Sandbox;
  catalog: Catalog;
  servers: Servers;
  log: Logger;
  now(): number;
}
