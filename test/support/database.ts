import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/storage/open.js';
import { tempFolder } from './folders.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** Set only under `npm run test:postgres`. */
    postgresUrl?: string;
  }
}

// Every commit waits for the disk, which costs nothing in Linux's memory-backed folder.
const IN_MEMORY = existsSync('/dev/shm') ? '/dev/shm' : undefined;

/** The DATABASE_URL of an empty database, removed after the test. */
export async function freshDatabase(): Promise<string> {
  const server = inject('postgresUrl');
  if (!server) return join(tempFolder({}, IN_MEMORY), 'parlor.db');

  const { query } = await import('../postgres/server.js');
  const name = `test_${randomBytes(8).toString('hex')}`;
  await query(server, `create database ${name}`);
  onTestFinished(async () => {
    await query(server, `drop database ${name} with (force)`);
  });
  return server.replace(/postgres$/, name);
}

let migrated: Buffer | undefined;

/** The same, but on SQLite it has its tables already: copying them is quicker than migrating. */
export async function readyDatabase(): Promise<string> {
  const url = await freshDatabase();
  if (inject('postgresUrl')) return url;
  if (migrated) writeFileSync(url, migrated);
  else await (await openDatabase(url)).destroy();
  migrated ??= readFileSync(url);
  return url;
}

/** Opens a database until the test ends. */
export async function openForTest(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  return db;
}
