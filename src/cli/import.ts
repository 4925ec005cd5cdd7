import { resolve } from 'node:path';
import { copyToPostgres } from '../storage/copy.js';
import { isPostgresUrl } from '../storage/postgres/url.js';
import { resultCode } from '../storage/sqlite/handle.js';
import { explainDatabaseError } from './connect.js';
import { SetupError } from './errors.js';
import type { Settings } from './settings.js';

export async function importDatabase({ DATABASE_URL }: Settings, file: string): Promise<void> {
  if (!isPostgresUrl(DATABASE_URL))
    throw new SetupError(
      'Set DATABASE_URL to the database to import into, such as postgres://user:password@host/parlor.',
    );
  const rows = await copyToPostgres(resolve(file), DATABASE_URL).catch((error: unknown) => {
    throw new SetupError(
      `Nothing was imported: ${explainDatabaseError(resultCode(error) ? file : DATABASE_URL, error)}`,
    );
  });
  console.log(
    `Imported ${rows.toLocaleString('en')} rows from ${file}, which is unchanged. Parlor can now start on PostgreSQL.`,
  );
}
