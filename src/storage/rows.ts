// The plain queries of one table. A `key` names the rows in which all of those columns have those values.
import type { Compilable, Kysely, QueryResult } from 'kysely';
import { prepared } from './prepared.js';
import type { Database, Tables } from './schema.js';

type Table = keyof Tables;
type Some<T extends Table> = Partial<Tables[T]>;
type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

const select = preparedByColumns((db, table, key) =>
  db
    .selectFrom(table)
    .selectAll()
    .where((eb) => eb.and(key)),
);
const insert = preparedByColumns((db, table, row) =>
  db
    .insertInto(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);
const upsert = preparedByColumns((db, table, key, columns) =>
  db
    .insertInto(table)
    .values({ ...key, ...columns })
    .onConflict((conflict) => conflict.columns(Object.keys(key)).doUpdateSet(columns)),
);
const update = preparedByColumns((db, table, key, columns) =>
  db
    .updateTable(table)
    .set(columns)
    .where((eb) => eb.and(key)),
);

export async function findRow<T extends Table>(db: Database, table: T, key: Some<T>): Promise<Tables[T] | undefined> {
  return (await select(db, table, key)).rows[0] as Tables[T] | undefined;
}

/** False if a row with the same unique key was there already. Of several processes that try, one gets true. */
export async function insertIfNew<T extends Table>(db: Database, table: T, row: Tables[T]): Promise<boolean> {
  return (await insert(db, table, row)).numAffectedRows === 1n;
}

/** Inserts a row, or replaces the other columns of the one with this primary key. */
export async function upsertRow<T extends Table, Key extends keyof Tables[T]>(
  db: Database,
  table: T,
  key: Pick<Tables[T], Key>,
  columns: Omit<Tables[T], Key>,
): Promise<void> {
  await upsert(db, table, key, columns);
}

/** False if no row has that key. */
export async function updateRows<T extends Table>(db: Database, table: T, key: Some<T>, to: Some<T>): Promise<boolean> {
  return Boolean((await update(db, table, key, to)).numAffectedRows);
}

/** Kysely cannot check a query whose table is a parameter, so the caller's own types have to. */
export function untyped(db: Database): AnyDatabase {
  return db as never;
}

/** Prepares a query once for each table and set of column names, because some of them run on every click. */
function preparedByColumns(
  build: (db: AnyDatabase, table: string, key: Row, columns: Row) => Compilable,
): (db: Database, table: Table, key: Row, columns?: Row) => Promise<QueryResult<unknown>> {
  const queries = new Map<string, (db: Database, values: Row) => Promise<QueryResult<unknown>>>();
  return (db, table, key, columns = {}) => {
    const name = `${table} ${Object.keys(key).join()} ${Object.keys(columns).join()}`;
    const query =
      queries.get(name) ??
      prepared((tx, standIns: Row) => build(untyped(tx), table, pick(standIns, key, 'key.'), pick(standIns, columns)));
    queries.set(name, query);
    // The key is prefixed, as a column may be in both. Adding to a spread object would make an update 8 µs slower.
    const values: Row = {};
    for (const column in columns) values[column] = columns[column];
    for (const column in key) values[`key.${column}`] = key[column];
    return query(db, values);
  };
}

function pick(values: Row, wanted: Row, prefix = ''): Row {
  return Object.fromEntries(Object.keys(wanted).map((column) => [column, values[prefix + column]]));
}
