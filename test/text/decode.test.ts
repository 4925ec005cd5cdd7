import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/text/decode.js';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

describe.each(Object.entries(ENCODINGS))('a file in %s', (_name, encode) => {
  const clean = '# title: Zoë’s 李雷 👩‍🚀\nHello.\n';

  it.each(['\n', '\r\n', '\r', '\r\r\n'])('reads the same with lines that end in %j', (lineEnd) => {
    expect(decodeText(encode(clean.replaceAll('\n', lineEnd)))).toBe(clean);
  });

  it('keeps any text after a byte-order mark', () => {
    const keeps = (text) => decodeText(encode(`\ufeff${text}`)) === text;
    fc.assert(fc.property(fc.string({ unit: 'grapheme' }), keeps), { seed: 1 });
  });

  it('may be empty', () => expect(decodeText(encode(''))).toBe(''));
});

it('reads bytes that are not UTF-8 as Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x93, 0x5a, 0x6f, 0xeb, 0x94, 0x20, 0x97, 0x80, 0x9f))).toBe('“Zoë” —€Ÿ');
});

it.each([3, 299])('does not take a stray zero after %i letters for UTF-16', (length) => {
  const text = `${'a'.repeat(length)}\0`;
  expect(decodeText(Buffer.from(text))).toBe(text);
});
