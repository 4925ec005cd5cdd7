import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, sql } from 'kysely';
import { migrate } from './migrations.js';
import type { Database, Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';

/** Opens the database, creating it if need be, and brings its schema up to date. */
export async function openDatabase(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  try {
    await migrate(db);
    // A power cut may cost the last moves, but never the file.
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = normal`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
