import { isUtf8 } from 'node:buffer';
import { unzipSync, type UnzipFileInfo } from 'fflate';

export interface Unzipping {
  zip: Uint8Array;
  /** The names to unpack. */
  wanted: RegExp;
  /** The names that count towards no limit, and are never unpacked. */
  hidden: RegExp;
  mostFiles: number;
  mostBytes: number;
}

export type Unzipped = Map<string, Uint8Array> | 'too-many' | 'too-large' | 'damaged' | 'not-utf-8';

/** Unzips into memory. A file gets only the room that the zip declares for it, so the declared sizes bound the whole. */
export function unzip({ zip, wanted, hidden, mostFiles, mostBytes }: Unzipping): Unzipped {
  let [files, bytes] = [0, 0];
  const declared = new Map<string, number>();
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (hidden.test(slashed(name))) return false;
    if (wanted.test(name)) {
      bytes += Math.max(size, originalSize);
      declared.set(name, originalSize);
    }
    if (++files > mostFiles || bytes > mostBytes) throw new RangeError('past a limit');
    return declared.has(name);
  };
  try {
    const unpacked = Object.entries(unzipSync(zip, { filter }));
    // fflate knows nothing of passwords, and gives what it makes of the cipher.
    if (unpacked.some(([name, { length }]) => length !== declared.get(name))) return 'damaged';
    const whole = Buffer.from(zip.buffer, zip.byteOffset, zip.byteLength);
    const named = new Map<string, Uint8Array>();
    for (const [raw, data] of unpacked) {
      const name = decodeName(raw, whole);
      if (name === undefined) return 'not-utf-8';
      named.set(slashed(name), data);
    }
    return named;
  } catch {
    return files > mostFiles ? 'too-many' : bytes > mostBytes ? 'too-large' : 'damaged';
  }
}

/** fflate reads a name that is not marked as UTF-8 as Latin-1. macOS means UTF-8 by it, and Windows a code page that the zip does not name. */
function decodeName(name: string, zip: Buffer): string | undefined {
  const bytes = Buffer.from(name, 'latin1');
  if (bytes.toString('latin1') !== name) return name;
  if (isUtf8(bytes)) return bytes.toString();
  return zip.lastIndexOf(bytes) < 0 ? name : undefined;
}

/** Old Windows tools write backslashes. */
function slashed(name: string): string {
  return name.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
}
