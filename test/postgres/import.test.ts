import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { Kysely } from 'kysely';
import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { copyToPostgres } from '../../src/storage/copy.js';
import { migrate, SCHEMA_VERSION } from '../../src/storage/migrations/index.js';
import { describeDatabase } from '../../src/storage/open.js';
import { sqliteDialect } from '../../src/storage/sqlite/dialect.js';
import { freshDatabase } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startParlor } from '../support/parlor.js';
import { textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { query } from './server.js';

/** A SQLite file as the first schema left it, with 1,201 cards of one game. */
async function oldFile(session = {}) {
  const path = join(tempFolder(), 'old.db');
  const db = new Kysely<any>({ dialect: sqliteDialect(path) });
  await db.transaction().execute((tx) => migrate(tx as any, 1));
  await db.insertInto('editions').values({ hash: 'h', kind: 'ink', trusted: 0, text: 'é😀' }).execute();
  const texts = ['id', 'owner_id', 'place', 'story_id', 'mode', 'title', 'seed', 'state', 'scene'].map((name) => [
    name,
    's',
  ]);
  const numbers = { seed_chosen: 0, is_private: 0, turn: 3, finished: 0, updated_at: 1_800_000_000_000 };
  await db
    .insertInto('sessions')
    .values({ ...Object.fromEntries(texts), ...numbers, edition_hash: 'h', ...session })
    .execute();
  const cards = Array.from({ length: 1201 }, (_, turn) => ({ message_id: `m${turn}`, session_id: 's', turn }));
  await db.insertInto('cards').values(cards).execute();
  await db.destroy();
  return path;
}

describe('parlor import', () => {
  it('lets a game begun on SQLite be finished with its old buttons', async () => {
    const folder = tempFolder();
    const file = join(folder, 'parlor.db');
    const { ada, restart, databaseUrl } = await startParlor({ env: { DATABASE_URL: file } });
    await ada.start('manor');
    await ada.press('Use Ada');
    await restart({ DATABASE_URL: join(folder, 'meanwhile.db') });

    const before = readFileSync(file);
    const parlor = runParlor(['import', 'parlor.db'], folder, { DATABASE_URL: databaseUrl });
    expect([await parlor.exited, parlor.output()]).toEqual([0, expect.stringMatching(/^Imported \d+ rows/)]);
    expect(readFileSync(file).equals(before)).toBe(true);

    await restart({ DATABASE_URL: databaseUrl });
    const { score } = await playToTheEnd(databaseUrl, ada, rotePlayer());
    expect(textOf(await ada.run('leaderboard', { story: 'manor' }))).toContain(`${score}  Ada`);
  });

  it('upgrades the rows of an older schema, and refuses a second import', async () => {
    const [file, url] = [await oldFile(), await freshDatabase()];
    const before = readFileSync(file);
    expect(await copyToPostgres(file, url)).toBe(1203);
    await expect(copyToPostgres(file, url)).rejects.toThrow('already has tables');

    const everything =
      'select content, depth, version, (select count(*)::int from cards) from editions, sessions, schema_version';
    expect(await query(url, everything)).toEqual([
      { content: deflateRawSync('é😀'), depth: 0, version: SCHEMA_VERSION, count: 1201 },
    ]);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('leaves PostgreSQL empty if a row fails', async () => {
    const url = await freshDatabase();
    await expect(copyToPostgres(await oldFile({ turn: 'three' }), url)).rejects.toThrow('three');
    expect(await describeDatabase(url)).toContain('to be set up');
  });

  it('says what is wrong with a missing file, or a DATABASE_URL that is not PostgreSQL', async () => {
    const missing = runParlor(['import', 'none.db'], tempFolder(), { DATABASE_URL: await freshDatabase() });
    const unset = runParlor(['import', await oldFile()], tempFolder());
    expect([await missing.exited, await unset.exited]).toEqual([1, 1]);
    expect(missing.output()).toContain('none.db does not exist');
    expect(unset.output()).toContain('Set DATABASE_URL');
  });
});
