import { isUtf8 } from 'node:buffer';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import iconv from 'iconv-lite';

export interface Unzipping {
  zip: Uint8Array;
  /** The names to unpack. */
  wanted: RegExp;
  /** The names that count towards no limit, and are never unpacked. */
  hidden: RegExp;
  mostFiles: number;
  mostBytes: number;
}

export type Unzipped = Map<string, Uint8Array> | 'too-many' | 'too-large' | 'damaged';

/** Into memory. A file gets only the room that the zip declares for it, so the declared sizes bound the whole. */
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
    return new Map(unpacked.map(([name, data]) => [slashed(decodeName(name, whole)), data]));
  } catch {
    return files > mostFiles ? 'too-many' : bytes > mostBytes ? 'too-large' : 'damaged';
  }
}

/** fflate reads a name that is not marked as UTF-8 as Latin-1. macOS means UTF-8 by it, and Windows its DOS code page. */
function decodeName(name: string, zip: Buffer): string {
  const bytes = Buffer.from(name, 'latin1');
  if (bytes.toString('latin1') !== name) return name;
  if (isUtf8(bytes)) return bytes.toString();
  return zip.lastIndexOf(bytes) < 0 ? name : iconv.decode(bytes, 'cp850');
}

/** Old Windows tools write backslashes. */
function slashed(name: string): string {
  return name.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
}
