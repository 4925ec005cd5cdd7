import { lockUntilCommit } from './lock.js';
import { migrate } from './migrations/index.js';
import { inMaintenance, listPostgresTables } from './postgres/index.js';
import { DatabaseRefusal } from './refusal.js';
import { untyped } from './rows.js';
import { checkFile, listTables, openToRead } from './sqlite/checks.js';
import type { Handle } from './sqlite/handle.js';

type Row = Record<string, unknown>;

// A statement takes at most 65,535 parameters, and one story's text may be megabytes.
const BATCH_ROWS = 500;
const BATCH_CHARACTERS = 4_000_000;

/** Copies a SQLite file into an empty PostgreSQL database, all or nothing, and gives the number of rows. */
export async function copyToPostgres(path: string, url: string): Promise<number> {
  const version = checkFile(path);
  if (version === 0) throw new DatabaseRefusal('missing', `${path} is empty`);
  const source = openToRead(path);
  try {
    // One snapshot for every table.
    source.database.exec('begin');
    return await inMaintenance(url, async (tx) => {
      await lockUntilCommit(tx, 'migrate');
      if ((await listPostgresTables(tx)).length > 0)
        throw new DatabaseRefusal('occupied', 'the PostgreSQL database already has tables');

      // The rows go into the schema that they were written for, and are upgraded from there.
      await migrate(tx, version);

      let copied = 0;
      for (const table of parentsFirst(source)) {
        for (const rows of batchesOf(source, table)) {
          await untyped(tx).insertInto(table).values(rows).execute();
          copied += rows.length;
        }
      }
      await migrate(tx);
      return copied;
    });
  } finally {
    source.close();
  }
}

function parentsFirst(source: Handle): Set<string> {
  const parents = source.prepare('select "table" as name from pragma_foreign_key_list(?) where "table" != ?');
  const withParents = (table: string): string[] => [
    ...(parents.all(table, table) as { name: string }[]).flatMap(({ name }) => withParents(name)),
    table,
  ];
  const tables = listTables(source).filter((table) => table !== 'schema_version');
  return new Set(tables.flatMap(withParents));
}

function* batchesOf(source: Handle, table: string): Generator<Row[]> {
  const statement = source.prepare(`select * from "${table.replaceAll('"', '""')}"`);
  let rows: Row[] = [];
  let characters = 0;
  for (const row of statement.iterate() as Iterable<Row>) {
    rows.push({ ...row });
    for (const value of Object.values(row))
      if (typeof value === 'string' || value instanceof Uint8Array) characters += value.length;
    if (rows.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield rows;
    [rows, characters] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}
