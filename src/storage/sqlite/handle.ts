import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type DatabaseSyncOptions,
  type StatementSyncInstance,
} from '@photostructure/sqlite';

export const SQLITE_BUSY = 5;

type Statement = StatementSyncInstance & { returnsRows: boolean };

export interface Handle {
  database: DatabaseSyncInstance;
  /** Compiles a statement, and caches it by its SQL. */
  prepare(sql: string): Statement;
  /** The driver closes the files only once the statements have been garbage-collected. */
  close(): void;
}

export function openHandle(location: string | URL, options: DatabaseSyncOptions = {}): Handle {
  const database = new DatabaseSync(location, { timeout: 1000, ...options });
  const statements = new Map<string, Statement>();
  return {
    database,
    prepare(sql) {
      let statement = statements.get(sql);
      if (!statement) {
        const compiled = database.prepare(sql);
        statement = Object.assign(compiled, { returnsRows: compiled.columns().length > 0 });
        statements.set(sql, statement);
      }
      return statement;
    },
    close: () => database.close(),
  };
}

/** The first column of a query's first row. */
export function valueOf(handle: Handle, query: string): unknown {
  return Object.values(handle.prepare(query).get() as object)[0];
}

/** SQLite's primary result code, or 0 for another kind of error. */
export function resultCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}
