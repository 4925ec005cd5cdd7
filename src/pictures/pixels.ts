// A picture's size is read from its header, since a small file can decode to gigabytes.

export const MOST_PIXELS = 25_000_000;
export const UNREADABLE = 'It cannot be read as a PNG, JPEG, GIF or WebP. Save it again as one of those.';

/** How many pixels a picture has, or why it must not be decoded. */
export function countPixels(bytes: Uint8Array): number | string {
  try {
    const pixels = readHeader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    return pixels > MOST_PIXELS ? `It has more than ${MOST_PIXELS / 1e6} million pixels. Scale it down.` : pixels;
  } catch {
    return UNREADABLE;
  }
}

/** Throws at any other format, and at a header that is cut short. */
function readHeader(file: Buffer): number {
  const has = (mark: string, at = 0): boolean => file.toString('latin1', at, at + mark.length) === mark;
  if (has('\x89PNG') && has('IHDR', 12)) return file.readUInt32BE(16) * file.readUInt32BE(20);
  if (has('GIF8')) return countGifPixels(file);
  if (has('RIFF') && has('WEBPVP8X', 8)) return (file.readUIntLE(24, 3) + 1) * (file.readUIntLE(27, 3) + 1);
  if (has('RIFF') && has('WEBPVP8 ', 8)) return (file.readUInt16LE(26) & 0x3fff) * (file.readUInt16LE(28) & 0x3fff);
  if (has('RIFF') && has('WEBPVP8L', 8)) {
    const sides = file.readUInt32LE(21);
    return ((sides & 0x3fff) + 1) * (((sides >> 14) & 0x3fff) + 1);
  }
  // A JPEG is a chain of segments. Those from C0 to CF, apart from three tables, begin a frame.
  for (let at = has('\xff\xd8') ? 2 : file.length; file[at] === 0xff;) {
    const marker = file.readUInt8(at + 1);
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      return file.readUInt16BE(at + 5) * file.readUInt16BE(at + 7);
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda)) break;
    at += marker === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  throw new Error('not a picture');
}

/** A decoder widens a GIF to hold its first frame, which comes after the palette and any extensions. */
function countGifPixels(file: Buffer): number {
  const flags = file.readUInt8(10);
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (; file[at] === 0x21; at++) for (at += 2; file.readUInt8(at) > 0;) at += file.readUInt8(at) + 1;
  if (file[at] !== 0x2c) throw new Error('no frame');
  const side = (axis: number): number =>
    Math.max(file.readUInt16LE(6 + axis), file.readUInt16LE(at + 1 + axis) + file.readUInt16LE(at + 5 + axis));
  return side(0) * side(2);
}
