import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { refuseIfNewer } from '../migrations/index.js';
import { DatabaseRefusal } from '../refusal.js';
import { openHandle, resultCode, valueOf, type Handle } from './handle.js';

// Checks a SQLite file without changing it.

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** Checks the file and its folder, where SQLite writes its log. For a missing folder, checks the nearest parent. */
export function checkWritable(path: string): void {
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new DatabaseRefusal('unwritable', `${folder} is not a folder`);

  for (const each of [folder, ...[path, `${path}-wal`, `${path}-shm`].filter((file) => existsSync(file))]) {
    try {
      accessSync(each, constants.R_OK | constants.W_OK | (each === folder ? constants.X_OK : 0));
    } catch {
      throw new DatabaseRefusal('unwritable', `this user may not write to ${each}`);
    }
  }
}

export function openToRead(path: string): Handle {
  if (!existsSync(path)) throw new DatabaseRefusal('missing', `${path} does not exist`);
  if (!statSync(path).isFile()) throw new DatabaseRefusal('missing', `${path} is not a file`);
  // SQLite would take this for a new database, and delete its log.
  if (statSync(path).size <= 1 && hasLog(path)) throw damaged(path);
  // A crash left a transaction half-written, and only a writer can roll it back.
  if (existsSync(`${path}-journal`)) return openHandle(path);
  // Without a write-ahead log, no process has the file open. `immutable` keeps SQLite from creating a log.
  const location = existsSync(`${path}-wal`) ? path : new URL(`${pathToFileURL(path).href}?immutable=1`);
  return openHandle(location, { readOnly: true });
}

/** Reads every page, and gives the schema version: 0 for an empty database. */
export function checkFile(path: string): number {
  const database = openToRead(path);
  try {
    const version = versionOf(database, path);
    refuseIfNewer(version);
    // SQLite silently pads a truncated last page, so check the size, unless a log may hold the rest of that page.
    const isCut = !hasLog(path) && statSync(path).size % Number(valueOf(database, 'pragma page_size')) > 0;
    if (isCut || valueOf(database, 'pragma quick_check(1)') !== 'ok') throw damaged(path);
    return version;
  } catch (error) {
    if (resultCode(error) === SQLITE_NOTADB) throw new DatabaseRefusal('damaged', `${path} is not a SQLite database`);
    throw resultCode(error) === SQLITE_CORRUPT ? damaged(path) : error;
  } finally {
    database.close();
  }
}

export function listTables(database: Handle): string[] {
  const rows = database.prepare(`select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*'`);
  return (rows.all() as { name: string }[]).map(({ name }) => name);
}

function versionOf(database: Handle, path: string): number {
  const tables = listTables(database);
  if (tables.length === 0) return 0;
  if (!tables.includes('schema_version')) throw new DatabaseRefusal('foreign', `${path} belongs to another program`);
  return Number(valueOf(database, 'select coalesce(max(version), 0) from schema_version'));
}

function hasLog(path: string): boolean {
  return Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
}

function damaged(path: string): DatabaseRefusal {
  return new DatabaseRefusal('damaged', `${path} is damaged or cut short`);
}
