// Bytes 0x80 to 0x9f. Some Node versions decode Windows-1252 as Latin-1, which loses curly quotes and dashes.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads a text file however an editor saved it. The result has no byte-order mark, and its lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n|\r/g, '\n');
}

function decode(bytes: Uint8Array): string {
  const marked = markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  return undefined;
}

/** In UTF-16 every space, digit and line break has a zero byte, and its side gives the byte order. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  let lean = 0;
  for (let at = 0; at < bytes.length; at += 2) lean += Number(bytes[at + 1] === 0) - Number(bytes[at] === 0);
  // A stray zero or two in a file of another encoding proves nothing.
  if (Math.abs(lean) <= 1 + bytes.length / 100) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
