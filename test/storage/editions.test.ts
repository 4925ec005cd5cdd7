import { createHash } from 'node:crypto';
import { Kysely, sql } from 'kysely';
import { expect, inject, it } from 'vitest';
import { createEdition } from '../../src/catalog/index.js';
import { loadEdition, saveEdition } from '../../src/storage/editions.js';
import { migrate } from '../../src/storage/migrations/index.js';
import { inMaintenance } from '../../src/storage/postgres/index.js';
import { sqliteDialect } from '../../src/storage/sqlite/dialect.js';
import { freshDatabase, openForTest } from '../support/database.js';

const LAST_SCHEMA_WITH_TEXT = 18;

it('gives back text as text and bytes as bytes, and stores both deflated', async () => {
  const db = await openForTest(await freshDatabase());
  for (const content of ['', '\ufeffé😀\0', 'long '.repeat(50_000), Buffer.from([0, 255, 128]), Buffer.from('text')]) {
    const edition = createEdition('ink', false, content);
    await saveEdition(db, edition);
    expect(await loadEdition(db, edition.hash)).toEqual(edition);
  }
  for (const { content } of await db.selectFrom('editions').select('content').execute())
    expect(content.length).toBeLessThan(1000);
});

it('hashes text as earlier releases did', () => {
  expect(createEdition('ink', false, 'é😀').hash).toBe(createHash('sha256').update('ink\nfalse\né😀').digest('hex'));
});

it('deflates the editions of an earlier schema, through several batches', async () => {
  const url = await freshDatabase();
  const texts = Array.from({ length: 45 }, (_, n) => 'é😀'.repeat(n));
  async function fill(tx) {
    await migrate(tx, LAST_SCHEMA_WITH_TEXT);
    for (const [n, text] of texts.entries())
      await sql`insert into editions values (${`h${n}`}, 'ink', 0, ${text})`.execute(tx);
  }
  if (inject('postgresUrl')) await inMaintenance(url, fill);
  else {
    const old = new Kysely({ dialect: sqliteDialect(url) });
    await old.transaction().execute(fill);
    await old.destroy();
  }

  const db = await openForTest(url);
  for (const [n, text] of texts.entries()) expect((await loadEdition(db, `h${n}`)).content).toBe(text);
});
