import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Compilable } from 'kysely';
import { inOrder } from '../../queue.js';
import type { Database } from '../schema.js';
import { withFile } from './space.js';

const DRIVER = createRequire(import.meta.url).resolve('@photostructure/sqlite');
// Each query gets its own thread, because the driver is only sure to close the file when its thread ends.
const READER = `
  const { parentPort, workerData: { driver, path, sql, parameters } } = require('node:worker_threads');
  const database = new (require(driver).DatabaseSync)(path, { readOnly: true, timeout: 1000 });
  parentPort.postMessage(database.prepare(sql).all(...parameters));`;

/** Runs a query in a worker thread, for reads that grow with a server's history. It sees only committed rows. */
export async function readAside<Row>(db: Database, query: Compilable<Row>): Promise<Row[]> {
  const path = await withFile(db, (file) => file.database.location());
  if (!path) return (await db.executeQuery(query)).rows;
  const { sql, parameters } = query.compile();
  async function read(): Promise<Row[]> {
    const worker = new Worker(READER, {
      eval: true,
      execArgv: [],
      workerData: { driver: DRIVER, path, sql, parameters },
    });
    const [[rows]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
    return rows as Row[];
  }
  // Queries are queued by their SQL, so that a flood of one command takes one thread and delays no other command.
  return inOrder(sql, read);
}
