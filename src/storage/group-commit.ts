import { isPostgres } from './lock.js';
import type { Database } from './schema.js';

// Bounds how long the first in a group waits for the last.
const GROUP_SIZE = 64;

interface Member {
  work(tx: Database): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const gathering = new WeakMap<Database, Member[]>();

/**
 * Runs `work` in a transaction, and resolves once that is committed. On SQLite, where a commit costs more than a move,
 * work that arrives together shares one. If a group fails, each runs again alone, so `work` must be safe to repeat.
 */
export function groupCommit<T>(db: Database, work: (tx: Database) => Promise<T>): Promise<T> {
  // Shared transactions would take their locks in any order, and could deadlock another process.
  if (isPostgres(db)) return db.transaction().execute(work);
  return new Promise<T>((resolve, reject) => openGroup(db).push({ work, resolve, reject }));
}

function openGroup(db: Database): Member[] {
  const open = gathering.get(db);
  if (open && open.length < GROUP_SIZE) return open;
  const group: Member[] = [];
  gathering.set(db, group);
  setImmediate(() => {
    if (gathering.get(db) === group) gathering.delete(db);
    void commit(db, group);
  });
  return group;
}

async function commit(db: Database, group: Member[]): Promise<void> {
  try {
    const results: unknown[] = [];
    await db.transaction().execute(async (tx) => {
      for (const member of group) results.push(await member.work(tx));
    });
    group.forEach((member, at) => member.resolve(results[at]));
  } catch (error) {
    if (group.length === 1) group[0]?.reject(error);
    else for (const member of group) await commit(db, [member]);
  }
}
