import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { migrate, SCHEMA_VERSION } from './migrations/index.js';
import { makePrivateFolderFor, PRIVATE_FILE } from './file-modes.js';
import type { Database, Tables } from './schema.js';
import { checkFile, checkWritable } from './sqlite/checks.js';
import { sqliteDialect } from './sqlite/dialect.js';
import { makeShrinkable } from './sqlite/space.js';
import { isPostgresUrl } from './postgres/url.js';

/** Opens a SQLite file, creating it if need be, or a PostgreSQL URL, and brings the schema up to date. */
export async function openDatabase(url: string): Promise<Database> {
  // Imported late, so that SQLite's users never load `pg`.
  return isPostgresUrl(url) ? (await import('./postgres/index.js')).openPostgres(url) : openSqlite(resolve(url));
}

/** Makes the checks of `openDatabase` without writing anything, and says what it found. */
export async function describeDatabase(url: string): Promise<string> {
  const { name, version } = isPostgresUrl(url)
    ? await (await import('./postgres/index.js')).inspectPostgres(url)
    : inspectSqlite(resolve(url));
  if (version === 0) return `${name}, to be set up at the first start`;
  return `${name}, schema ${version}${version < SCHEMA_VERSION ? ', to be upgraded at the next start' : ''}`;
}

function inspectSqlite(path: string): { name: string; version: number } {
  checkWritable(path);
  return { name: `SQLite file ${path}`, version: existsSync(path) ? checkFile(path) : 0 };
}

async function openSqlite(path: string): Promise<Database> {
  inspectSqlite(path);
  makePrivateFolderFor(path);
  // SQLite would create it for everyone to read. It gives the -wal and -shm files the mode of this one.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: PRIVATE_FILE });
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  try {
    await db.transaction().execute((tx) => migrate(tx));
    await makeShrinkable(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
