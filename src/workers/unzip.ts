import { isUtf8 } from 'node:buffer';
import { unzipSync, type UnzipFileInfo } from 'fflate';

export interface Unzipping {
  zip: Uint8Array;
  /** The names to unpack. */
  wanted: RegExp;
  mostFiles: number;
  mostBytes: number;
}

export type Unzipped = Map<string, Uint8Array> | 'too-many' | 'too-large' | 'damaged';

/** Into memory. A file gets only the room that the zip declares for it, so the declared sizes bound the whole. */
export function unzip({ zip, wanted, mostFiles, mostBytes }: Unzipping): Unzipped {
  let [files, bytes] = [0, 0];
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const isWanted = wanted.test(name);
    if (isWanted) bytes += Math.max(size, originalSize);
    if (++files > mostFiles || bytes > mostBytes) throw new RangeError('past a limit');
    return isWanted;
  };
  try {
    return new Map(Object.entries(unzipSync(zip, { filter })).map(([name, data]) => [mendName(name), data]));
  } catch {
    return files > mostFiles ? 'too-many' : bytes > mostBytes ? 'too-large' : 'damaged';
  }
}

/** macOS writes UTF-8 without saying so, and old Windows tools write backslashes. */
function mendName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  const isUnmarked = bytes.toString('latin1') === name && isUtf8(bytes);
  return (isUnmarked ? bytes.toString() : name).replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
}
