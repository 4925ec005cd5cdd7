import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isPostgresUrl } from '../storage/postgres/url.js';
import { DatabaseRefusal } from '../storage/refusal.js';
import { writeSnapshot } from '../storage/sqlite/snapshot.js';
import { explainDatabaseError } from './connect.js';
import { messageOf, SetupError } from './errors.js';
import type { Settings } from './settings.js';

export function backup({ DATABASE_URL }: Settings, file: string): void {
  if (isPostgresUrl(DATABASE_URL))
    throw new SetupError(
      'DATABASE_URL names a PostgreSQL database. Back it up with pg_dump; this command is for SQLite.',
    );
  const [source, destination] = [resolve(DATABASE_URL), resolve(file)];
  if (existsSync(destination))
    throw new SetupError(`${file} already exists. Name a new file: a backup never overwrites.`);
  if (!existsSync(dirname(destination)))
    throw new SetupError(`There is no folder ${dirname(file)} to back up into. Create it first.`);
  if (['-wal', '-shm', '-journal'].some((suffix) => destination === source + suffix))
    throw new SetupError(`SQLite keeps the name ${file} for itself. Name another file.`);

  try {
    writeSnapshot(source, destination);
  } catch (error) {
    throw new SetupError(
      error instanceof DatabaseRefusal
        ? `Cannot back up the database at DATABASE_URL: ${explainDatabaseError(source, error)}`
        : `Cannot back up to ${file}: ${messageOf(error)}. Check that this user may read the database, and that the folder is writable and has room.`,
    );
  }
  console.log(`Backed up ${source} to ${file} (${Math.ceil(statSync(destination).size / 1024)} KiB).`);
}
