// A Blorb wraps a game with its cover and a description.
export const COVER = 'cover';

export interface Blorb {
  /** The game, and the name of its format. */
  game?: Chunk | undefined;
  cover?: Uint8Array | undefined;
  /** XML in the iFiction format. */
  about?: Uint8Array | undefined;
}

interface Chunk {
  type: string;
  bytes: Uint8Array;
}

export function tagAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

export function isBlorb(file: Uint8Array): boolean {
  return tagAt(file, 0) === 'FORM' && tagAt(file, 8) === 'IFRS';
}

/** Undefined if the file is cut short. */
export function readBlorb(file: Uint8Array): Blorb | undefined {
  const end = numberAt(file, 4) + 8;
  const chunks = new Map<number, Chunk>();
  for (let at = 12; at < end;) {
    const next = at + 8 + numberAt(file, at + 4);
    if (next > file.length) return undefined;
    chunks.set(at, { type: tagAt(file, at), bytes: file.subarray(at + 8, next) });
    at = next + (next % 2);
  }

  const find = (wanted: string): Uint8Array | undefined =>
    [...chunks.values()].find(({ type }) => type === wanted)?.bytes;
  const index = find('RIdx') ?? new Uint8Array();
  const resource = (use: string, number: number): Chunk | undefined => {
    for (let at = 4; at < index.length; at += 12)
      if (tagAt(index, at) === use && numberAt(index, at + 4) === number) return chunks.get(numberAt(index, at + 8));
    return undefined;
  };
  const front = find('Fspc');
  return {
    game: resource('Exec', 0),
    cover: front && resource('Pict', numberAt(front, 0))?.bytes,
    about: find('IFmd'),
  };
}

function numberAt(bytes: Uint8Array, at: number): number {
  return bytes.subarray(at, at + 4).reduce((number, byte) => number * 256 + byte, 0);
}
