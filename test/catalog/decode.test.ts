import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/catalog/decode.js';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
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

it.each([
  ['ascii', 'Hi.'],
  ['utf8', 'You are standing in the hall of the old house, and the door to the garden is open. 🙂\n'],
  ['utf8', 'Hi 🙂\n-> END\n'],
  ['utf8', 'STORIES_DIR=C:\\Users\\José\\stories\n'],
  ['windows-1252', 'The sign on the door says “Zoë” —€Ÿ\n'],
  ['windows-1252', 'Vous êtes dans une pièce sombre. Où aller ?\n* [À gauche] -> END\n'],
  ['windows-1252', 'It costs £5.\n-> END\n'],
  ['windows-1251', '# title: Привет\nПривет, мир.\n-> END\n'],
])('reads %s: %j', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

it.each([
  ['UTF-16 without its mark', Buffer.from('Hello.\n-> END\n', 'utf16le')],
  ['a stray zero after 3 letters', Buffer.from('aaa\0')],
  ['a stray zero after 299 letters', Buffer.from(`${'a'.repeat(299)}\0`)],
  ['Russian UTF-8 with one bad byte', Buffer.from([...Buffer.from('Вы стоите в тёмной комнате.'), 0xe9, 0x0a])],
  [
    'English UTF-8 with one bad byte',
    Buffer.from([...Buffer.from('“It’s in the hall of the house.” '.repeat(4)), 0xe9, 0x0a]),
  ],
  ['too little Windows-1252 to tell', iconv.encode('“Zoë” —€Ÿ', 'windows-1252')],
])('refuses %s', (_name, bytes) => {
  expect(() => decodeText(bytes)).toThrow('Save it as UTF-8');
});
