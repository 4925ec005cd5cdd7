import { randomBytes } from 'node:crypto';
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

/** The DATABASE_URL of an empty database, removed after the test. */
export async function freshDatabase(): Promise<string> {
  const server = inject('postgresUrl');
  if (!server) return join(tempFolder(), 'parlor.db');

  const { query } = await import('../postgres/server.js');
  const name = `test_${randomBytes(8).toString('hex')}`;
  await query(server, `create database ${name}`);
  onTestFinished(async () => {
    await query(server, `drop database ${name} with (force)`);
  });
  return server.replace(/postgres$/, name);
}

/** Opens a database until the test ends. */
export async function openForTest(url: string) {
  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  return db;
}
