import { fstatSync, readSync, writeSync } from 'node:fs';

// `secure_delete` zeroes a row where it lies, but not the copies left in a page's unused middle when rows were moved
// to another page. Short of VACUUM, which holds up every move, SQLite has no way to clear those.

/** Header sizes, by a b-tree page's first byte. No overflow or free page starts with one of these in a file under 128 GB. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const BATCH_BYTES = 2 ** 21;
// SQLite keeps its locks on the page that starts here, and no data.
const LOCK_PAGE_AT = 2 ** 30;

/**
 * Zeroes the unused middle of each page in one batch, and gives where the next batch starts, if there is one.
 * The caller holds the write lock, and the log is empty. No byte that SQLite reads is changed.
 */
export function wipeGaps(descriptor: number, pageSize: number, from: number): number | undefined {
  const size = fstatSync(descriptor).size;
  const to = Math.min(size, from + BATCH_BYTES);
  // The first page holds only the schema.
  const start = from === 0 || from === LOCK_PAGE_AT ? from + pageSize : from;
  const bytes = Buffer.allocUnsafe(Math.max(0, to - start));
  const length = readSync(descriptor, bytes, 0, bytes.length, start);
  const zeroes = Buffer.alloc(pageSize);

  for (let at = 0; at + pageSize <= length; at += pageSize) {
    const header = HEADER_BYTES[bytes.readUInt8(at)];
    if (!header || isPointerMap((start + at) / pageSize, pageSize)) continue;
    const gapStart = header + 2 * bytes.readUInt16BE(at + 3);
    const gap = bytes.subarray(at + gapStart, at + Math.min(bytes.readUInt16BE(at + 5) || pageSize, pageSize));
    if (!gap.equals(zeroes.subarray(0, gap.length)))
      writeSync(descriptor, zeroes, 0, gap.length, start + at + gapStart);
  }
  return to < size ? to : undefined;
}

/**
 * Pointer-map pages can look like b-tree pages, so they are found by position: each has five bytes for every page up
 * to the next one, and one that would fall on the lock page comes straight after it.
 */
function isPointerMap(index: number, pageSize: number): boolean {
  const isDue = (each: number): boolean => (each - 1) % (Math.floor(pageSize / 5) + 1) === 0;
  return isDue(index) || ((index - 1) * pageSize === LOCK_PAGE_AT && isDue(index - 1));
}
