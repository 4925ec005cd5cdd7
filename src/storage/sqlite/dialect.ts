import { setTimeout as sleep } from 'node:timers/promises';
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
import { followFile, type FollowedFile } from './file.js';
import { resultCode, SQLITE_BUSY } from './handle.js';

// A short wait for a lock leaves time to send an error message within Discord's three seconds.
const LOCK_TIMEOUT_MS = 800;
const LOCK_RETRY_MS = 10;
// A write always checks that the file is still there. A read loses nothing by checking less often.
const READ_CHECK_MS = 250;

const BEGIN = CompiledQuery.raw('begin immediate');
const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');

type Execute = <Row>(query: CompiledQuery<Row>) => QueryResult<Row>;

/** Runs a query at once, bypassing Kysely's queues, which cost as much as the query. Undefined if it would have to wait. */
type Shortcut = <Row>(query: CompiledQuery<Row>, inTransaction: boolean) => QueryResult<Row> | undefined;

/** Exposes the shortcut, which gains 16% in `npm run bench -- clicks`. */
export class ShortcutAdapter extends SqliteAdapter {
  readonly tryNow: Shortcut;
  readonly file: FollowedFile;

  constructor(tryNow: Shortcut, file: FollowedFile) {
    super();
    this.file = file;
    this.tryNow = tryNow;
  }
}

/** Kysely over a synchronous driver: cached statements, immediate transactions, and no blocking on a lock. */
export function sqliteDialect(path: string): Dialect {
  const file = followFile(path);
  const driver = createDriver(file);
  return {
    createDriver: () => driver,
    createAdapter: () => new ShortcutAdapter(driver.tryNow, file),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function createDriver(file: FollowedFile): Driver & { tryNow: Shortcut } {
  const connection = createConnection(file);
  const run = async (query: CompiledQuery): Promise<void> => {
    await connection.executeQuery(query);
  };
  // There is one connection, and a transaction needs exclusive use of it.
  const waiting: (() => void)[] = [];
  let taken = false;

  return {
    tryNow(query, inTransaction) {
      try {
        return inTransaction || !taken ? connection.execute(query) : undefined;
      } catch (error) {
        if (resultCode(error) !== SQLITE_BUSY) throw error;
        return undefined;
      }
    },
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
    beginTransaction: () => run(BEGIN),
    commitTransaction: () => run(COMMIT),
    async rollbackTransaction() {
      // SQLite rolls back by itself after some errors, such as a full disk.
      if (file.handle?.database.isTransaction) await run(ROLLBACK);
    },
    destroy: async () => file.close(),
  };
}

function createConnection(file: FollowedFile): DatabaseConnection & { execute: Execute } {
  let checkedAt = 0;
  // Queued queries share one lock timeout: if each had its own, the last would be answered minutes late.
  let lock: { since: number; seenAt: number } | undefined;

  function execute<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    // Any statement that is not clearly a read is treated as a write.
    const isRead = /^(?:select|pragma|explain)\b/.test(sql);
    let { handle } = file;
    if (!handle || ((!isRead || performance.now() - checkedAt > READ_CHECK_MS) && !handle.database.isTransaction)) {
      handle = file.verify();
      checkedAt = performance.now();
    }

    const statement = handle.prepare(sql);
    const values = parameters as (string | number | null)[];
    const result = statement.returnsRows
      ? { rows: statement.all(...values) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
    if (!isRead) lock = undefined;
    return result;
  }

  function isWithinLockTimeout(): boolean {
    const now = performance.now();
    lock = { since: lock && now - lock.seenAt < LOCK_TIMEOUT_MS ? lock.since : now, seenAt: now };
    return now - lock.since < LOCK_TIMEOUT_MS;
  }

  return {
    execute,
    async executeQuery(query) {
      for (;;) {
        try {
          return execute(query);
        } catch (error) {
          if (resultCode(error) !== SQLITE_BUSY || !isWithinLockTimeout()) throw error;
          await sleep(LOCK_RETRY_MS);
        }
      }
    },
    streamQuery() {
      throw new Error('Streaming is not supported');
    },
  };
}
