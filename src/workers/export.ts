import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import type { Workers } from './index.js';

// Handing rows to a thread copies them, which holds up this one.
const ROWS_AT_A_TIME = 16;

/** A user's data as a JSON file, compressed if it is over `limit` bytes. `read` is called only when the job reaches the front of the queue. */
export function writeExport(
  workers: Workers,
  userId: string,
  read: () => Promise<Record<string, unknown>>,
  limit: number,
): Promise<{ name: string; bytes: Uint8Array } | 'busy'> {
  return workers.runInPieces('exportRows', userId, async (run) => {
    const parts: Uint8Array[] = [];
    const add = (text: string): number => parts.push(Buffer.from(text));
    for (const [key, value] of Object.entries(await read())) {
      add(`${parts.length > 0 ? ',' : '{'}\n"${key}": `);
      if (!Array.isArray(value)) {
        add(JSON.stringify(value));
        continue;
      }
      add('[');
      for (let at = 0; at < value.length; at += ROWS_AT_A_TIME) {
        if (at > 0) add(',');
        parts.push(await run({ rows: value.slice(at, at + ROWS_AT_A_TIME), areGames: key === 'games' }));
      }
      add(']');
    }
    add('\n}\n');

    if (parts.reduce((size, { length }) => size + length, 0) <= limit)
      return { name: 'parlor-data.json', bytes: Buffer.concat(parts) };
    // A zlib stream works on Node's own threads.
    return { name: 'parlor-data.json.gz', bytes: await buffer(Readable.from(parts).pipe(createGzip())) };
  });
}
