import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

const SQLITE_BUSY = 5;
// Under a second in all, which leaves time to apologise within Discord's three.
const BUSY_PAUSES_MS = [2, 5, 10, 25, 50, 100, 200, 400];

/** Kysely over a synchronous driver: cached statements, immediate transactions, and no blocking on a lock. */
export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => createDriver(new DatabaseSync(path, { timeout: 0 })),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function createDriver(database: DatabaseSyncInstance): Driver {
  const connection = createConnection(database);
  const run = async (sql: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };
  // There is one connection, and a transaction must have it alone.
  const waiting: (() => void)[] = [];
  let taken = false;

  return {
    init: () => Promise.resolve(),
    async acquireConnection() {
      if (taken) await new Promise<void>((resolve) => waiting.push(resolve));
      taken = true;
      return connection;
    },
    async releaseConnection() {
      const next = waiting.shift();
      if (next) next();
      else taken = false;
    },
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    async rollbackTransaction() {
      // SQLite rolls back by itself after some errors, such as a full disk.
      if (database.isTransaction) await run('rollback');
    },
    destroy: async () => database.close(),
  };
}

function createConnection(database: DatabaseSyncInstance): DatabaseConnection {
  const statements = new Map<string, StatementSyncInstance>();

  function execute<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    const values = parameters as (string | number | null)[];
    if (/^(?:select|pragma|explain)\b| returning /.test(sql)) return { rows: statement.all(...values) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
  }

  return {
    async executeQuery(query) {
      for (const pause of BUSY_PAUSES_MS) {
        try {
          return execute(query);
        } catch (error) {
          if (!isBusy(error)) throw error;
          await sleep(pause);
        }
      }
      return execute(query);
    },
    streamQuery() {
      throw new Error('Streaming is not supported');
    },
  };
}

function isBusy(error: unknown): boolean {
  const { errcode = 0 } = error as { errcode?: number };
  return (errcode & 0xff) === SQLITE_BUSY;
}
