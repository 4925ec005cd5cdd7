// The plain queries of one table. A `key` names the rows in which all of those columns have those values.
import type { Kysely } from 'kysely';
import type { Database, Tables } from './schema.js';

type Table = keyof Tables;
type Some<T extends Table> = Partial<Tables[T]>;

export function findRow<T extends Table>(db: Database, table: T, key: Some<T>): Promise<Tables[T] | undefined> {
  const query = untyped(db).selectFrom<string>(table).selectAll();
  return query.where((eb) => eb.and(key)).executeTakeFirst() as Promise<Tables[T] | undefined>;
}

/** False if a row with the same unique key was there already. Of several processes that try, one gets true. */
export async function insertIfNew<T extends Table>(db: Database, table: T, row: Tables[T]): Promise<boolean> {
  const query = untyped(db).insertInto<string>(table).values(row);
  return (
    (await query.onConflict((conflict) => conflict.doNothing()).executeTakeFirst()).numInsertedOrUpdatedRows === 1n
  );
}

/** Inserts a row, or replaces the other columns of the one with this primary key. */
export async function upsertRow<T extends Table, Key extends keyof Tables[T]>(
  db: Database,
  table: T,
  key: Pick<Tables[T], Key>,
  columns: Omit<Tables[T], Key>,
): Promise<void> {
  const query = untyped(db)
    .insertInto<string>(table)
    .values({ ...key, ...columns });
  await query.onConflict((conflict) => conflict.columns(Object.keys(key)).doUpdateSet(columns)).execute();
}

export async function updateRows<T extends Table>(db: Database, table: T, key: Some<T>, to: Some<T>): Promise<void> {
  const query = untyped(db).updateTable<string>(table).set(to);
  await query.where((eb) => eb.and(key)).execute();
}

/** Kysely cannot check a query whose table is a parameter, so the caller's own types have to. */
export function untyped(db: Database): Kysely<Record<string, Record<string, unknown>>> {
  return db as never;
}
