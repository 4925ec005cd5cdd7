import {
  HandleEmptyInListsPlugin,
  Kysely,
  PostgresDialect,
  replaceWithNoncontingentExpression,
  sql,
  type PostgresPoolClient,
} from 'kysely';
import { DatabaseError, Pool, TypeOverrides, types, type PoolClient, type PoolConfig } from 'pg';
import { migrate, readVersion, refuseIfNewer } from '../migrations/index.js';
import type { Database, Tables } from '../schema.js';

interface Limits {
  pool: PoolConfig;
  /** Run on each new connection, because PgBouncer refuses these as start-up parameters. */
  settings: string;
}

// Each timeout leaves time to send an error message within Discord's three seconds.
const FOR_PLAYERS: Limits = {
  // `query_timeout` runs in the client, so it works even when the server has stopped responding.
  pool: { max: 10, connectionTimeoutMillis: 1500, query_timeout: 2000 },
  // The idle timeout releases the row locks of a frozen process.
  settings: 'set lock_timeout = 800; set statement_timeout = 1500; set idle_in_transaction_session_timeout = 10000',
};

const FOR_MAINTENANCE: Limits = {
  pool: { max: 1, connectionTimeoutMillis: 10_000 },
  settings: 'set lock_timeout = 0; set statement_timeout = 0',
};

export async function openPostgres(url: string): Promise<Database> {
  await inMaintenance(url, (tx) => migrate(tx));
  return connect(url, FOR_PLAYERS);
}

export function inspectPostgres(url: string): Promise<{ name: string; version: number }> {
  return inMaintenance(url, async (tx) => {
    const { rows } = await sql<{ name: string; mayCreate: boolean | null }>`
      select format('PostgreSQL %s, database %s', split_part(current_setting('server_version'), ' ', 1), current_database()) as name,
        has_schema_privilege(current_schema(), 'create') as "mayCreate"`.execute(tx);
    const version = (await listPostgresTables(tx)).includes('schema_version') ? await readVersion(tx) : 0;
    refuseIfNewer(version);
    if (!rows[0]?.mayCreate) throw Object.assign(new Error('this user may not create tables'), { code: '42501' });
    return { name: rows[0].name, version };
  });
}

/** Runs one transaction on its own connection, with no statement or lock timeout. */
export async function inMaintenance<T>(url: string, work: (tx: Database) => Promise<T>): Promise<T> {
  const db = connect(url, FOR_MAINTENANCE);
  try {
    return await db.transaction().execute(work);
  } finally {
    await db.destroy();
  }
}

export async function listPostgresTables(db: Database): Promise<string[]> {
  const query = sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

function connect(url: string, limits: Limits): Database {
  // Times, scores and counts all fit in a number, which is what SQLite gives.
  const parsers = new TypeOverrides();
  for (const type of [types.builtins.INT8, types.builtins.NUMERIC]) parsers.setTypeParser(type, Number);

  const pool = new Pool({ connectionString: url, application_name: 'parlor', types: parsers, ...limits.pool });
  // Without listeners, these errors would end the process. The pool drops the connection, and any query on it fails by itself.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const configured = new WeakSet<PoolClient>();
  async function acquire(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    try {
      if (!configured.has(client)) await client.query(limits.settings);
    } catch (error) {
      client.release(true);
      throw error;
    }
    configured.add(client);
    return failFast(client);
  }
  const configuredPool = { connect: acquire, end: () => pool.end() };
  // SQLite takes `in ()`, and PostgreSQL does not.
  const plugins = [new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })];
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: configuredPool }), plugins });
}

/** Wraps a client so that, once its connection has failed, every later query fails at once, even a rollback. */
function failFast(client: PoolClient): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    if (failure) throw failure;
    try {
      return await client.query(text, parameters.map(withoutNul));
    } catch (error) {
      if (!(error instanceof DatabaseError) || error.severity === 'FATAL') failure = error;
      throw error;
    }
  }
  return {
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: boolean) => client.release(discard || Boolean(failure)),
  };
}

// PostgreSQL's text cannot hold NUL.
function withoutNul(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}
