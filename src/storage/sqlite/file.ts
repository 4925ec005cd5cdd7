import { closeSync, openSync, realpathSync, statSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { SCHEMA_VERSION } from '../migrations/index.js';
import { makePrivate } from '../file-modes.js';
import { DatabaseRefusal } from '../refusal.js';
import { checkFile } from './checks.js';
import { openHandle, type Handle } from './handle.js';

export interface OpenFile extends Handle {
  identity: Stats;
  /** A descriptor of the database file. It stays open with the connection, since closing it would drop SQLite's locks. */
  descriptor(): number;
}

export interface FollowedFile {
  /** The current connection, if any, without checking that its file is still at the path. */
  handle: OpenFile | undefined;
  /** A connection to the file that is at the path now. Throws if that file is missing or unusable. */
  verify(): OpenFile;
  close(): void;
}

/** SQLite would go on writing to a file that has been deleted or replaced. This reconnects to the file at the path. */
export function followFile(path: string): FollowedFile {
  let refused: { stamp: string; error: DatabaseRefusal } | undefined;
  // Old connections are kept from the garbage collector: closing their -shm file would drop the new connection's locks on it.
  const oldHandles: Handle[] = [];

  function reopen(found: Stats): OpenFile {
    // The check reads the whole file, so its error is cached until the file changes.
    const stamp = `${found.ino} ${found.size} ${found.ctimeMs}`;
    if (refused?.stamp === stamp) throw refused.error;
    try {
      if (checkFile(path) === SCHEMA_VERSION) return connect(path);
      throw new DatabaseRefusal('foreign', `${path} is now an empty or older database; restart Parlor to use it`);
    } catch (error) {
      if (error instanceof DatabaseRefusal) refused = { stamp, error };
      throw error;
    }
  }

  function closeReplaced(handle: Handle): void {
    // The log belongs to the old file. Left as it is, it would be replayed into the new one and ruin it.
    if (!checkpoint(handle))
      throw new Error(`${path} was deleted or replaced, and another program still has the old file open`);
    handle.close();
    oldHandles.push(handle);
    file.handle = undefined;
  }

  const statPath = (): Stats | undefined => statSync(path, { throwIfNoEntry: false });
  const file: FollowedFile = {
    handle: connect(path),
    verify() {
      const found = statPath();
      if (file.handle && isSame(file.handle.identity, found)) return file.handle;
      if (file.handle) closeReplaced(file.handle);
      if (!found) throw new DatabaseRefusal('missing', `${path} is gone; put it back, or restart Parlor to begin anew`);
      return (file.handle = reopen(found));
    },
    close() {
      try {
        // Checkpoint, so that after a clean stop the database file alone holds all the data.
        if (file.handle) checkpoint(file.handle);
      } catch {
        // The checkpoint failed, perhaps on a full disk. The log stays, and is read at the next start.
      }
      file.handle?.close();
    },
  };
  return file;
}

function connect(path: string): OpenFile {
  const handle = openHandle(path);
  try {
    for (const suffix of ['', '-wal', '-shm']) makePrivate(realpathSync(path) + suffix);
    // A commit waits for the disk, so that a power cut loses no answered move. macOS needs `fullfsync` for that.
    handle.database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
    // From here on, a lock must not block the process.
    handle.database.exec('pragma busy_timeout = 0');
    // A checkpoint waits for the disk twice, so fewer are cheaper; the log then grows to about 16 MB.
    handle.database.exec('pragma wal_autocheckpoint = 4000');
    handle.database.exec('pragma secure_delete = on');
    // An upgrade needs scratch files as large as the database, and in a container only this folder may be writable.
    handle.database.exec(`pragma temp_store_directory = '${dirname(path).replaceAll("'", "''")}'`);
    let descriptor: number | undefined;
    return {
      ...handle,
      identity: statSync(path),
      descriptor: () => (descriptor ??= openSync(path, 'r+')),
      close() {
        handle.close();
        if (descriptor !== undefined) closeSync(descriptor);
      },
    };
  } catch (error) {
    handle.close();
    throw error;
  }
}

/** Moves the write-ahead log into the file. False if another connection blocks that. */
export function checkpoint(handle: Handle): boolean {
  return (handle.prepare('pragma wal_checkpoint(truncate)').get() as { busy: number }).busy === 0;
}

function isSame(known: Stats, found: Stats | undefined): boolean {
  return known.ino === found?.ino && known.dev === found.dev;
}
