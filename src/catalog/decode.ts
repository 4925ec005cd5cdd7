import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';

// The libraries are loaded when first needed, so that a start with no file to read does not pay for them.
const require = createRequire(import.meta.url);

export class NotText extends Error {
  constructor() {
    super('It holds bytes that cannot be read as text. Save it as UTF-8.');
  }
}

/** Reads a text file however an editor saved it. The result has no byte-order mark, and its lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detect(bytes);
  const iconv = require('iconv-lite') as typeof import('iconv-lite');
  if (!iconv.encodingExists(encoding)) throw new NotText();
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0') || text.includes('\ufffd')) throw new NotText();
  return text.replace(/^\ufeff+/, '').replace(/\r+\n|\r/g, '\n');
}

function detect(bytes: Uint8Array): string {
  // Detecting is slow, and holds up the main thread.
  if (isUtf8(bytes)) return 'UTF-8';
  // Plain English scores higher as Windows-1252 than a few UTF-8 characters score as UTF-8.
  const matches = (require('chardet') as typeof import('chardet')).analyse(bytes.subarray(0, 2 ** 20));
  return (matches.find(({ name }) => name === 'UTF-8') ?? matches[0])?.name ?? '';
}
