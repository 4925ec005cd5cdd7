export class NotText extends Error {
  constructor(cause: string) {
    super(`${cause} Save it as UTF-8.`);
  }
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. The result has no mark, and its lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = decode(bytes, { fatal: true });
  } catch {
    throw new NotText('It holds bytes that are not UTF-8 text.');
  }
  // UTF-16 without its mark can be valid UTF-8, with a NUL beside each letter.
  if (text.includes('\0'))
    throw new NotText('It holds NUL characters, which are strays to remove or a sign of UTF-16.');
  return text;
}

/** For looking into a file that `decodeText` may refuse: each bad byte becomes U+FFFD. Never show the result. */
export function skimText(bytes: Uint8Array): string {
  return decode(bytes, { fatal: false });
}

function decode(bytes: Uint8Array, options: { fatal: boolean }): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  const text = new TextDecoder(encoding, options).decode(bytes);
  return text.replace(/^\ufeff+/, '').replace(/\r+\n|\r/g, '\n');
}
