import { deflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Database } from '../schema.js';

// A batch is held in memory, and one story may take several megabytes.
const BATCH_ROWS = 20;

/** Moves each edition's `text` into `content`, deflated. */
export async function deflateEditions(tx: Database): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const { rows }: { rows: { hash: string; text: string }[] } = await sql<{ hash: string; text: string }>`
      select hash, text from editions where hash > ${after} order by hash limit ${BATCH_ROWS}`.execute(tx);
    for (const { hash, text } of rows)
      await sql`update editions set content = ${deflateRawSync(text)}, text = '' where hash = ${hash}`.execute(tx);
    after = rows.at(-1)?.hash;
  }
}
