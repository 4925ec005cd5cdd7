import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './schema.js';
import { ShortcutAdapter } from './sqlite/dialect.js';

type Values = Record<string, unknown>;

const MARK = 'parameter:';

/**
 * A query that Kysely builds once, for those that run on every click: building one costs more than running it.
 * `build` sees a stand-in for each value, so it must not branch on them, and every call must pass the same keys.
 */
export function prepared<Given extends Values, Row>(
  build: (db: Database, values: Given) => Compilable<Row>,
): (db: Database, values: Given) => Promise<QueryResult<Row>> {
  // SQLite and PostgreSQL write their parameters differently.
  const byDialect = new WeakMap<object, { query: CompiledQuery<Row>; keys: (string | undefined)[] }>();

  return async (db, values) => {
    const { adapter } = db.getExecutor();
    let known = byDialect.get(adapter);
    if (!known) {
      const standIns = Object.fromEntries(Object.keys(values).map((key) => [key, MARK + key]));
      const query = build(db, standIns as Given).compile();
      const keys = query.parameters.map((each) =>
        typeof each === 'string' && each.startsWith(MARK) ? each.slice(MARK.length) : undefined,
      );
      byDialect.set(adapter, (known = { query, keys }));
    }
    const { query, keys } = known;
    const parameters = keys.map((key, at) => (key ? values[key] : query.parameters[at]));
    const filled: CompiledQuery<Row> = { sql: query.sql, query: query.query, queryId: query.queryId, parameters };
    return (
      (adapter instanceof ShortcutAdapter && adapter.tryNow<Row>(filled, db.isTransaction)) || db.executeQuery(filled)
    );
  };
}
