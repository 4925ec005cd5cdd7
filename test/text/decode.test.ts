import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/text/decode.js';
import { readStoryFiles, readUpload } from '../../src/catalog/sources.js';
import { tempFolder } from '../support/folders.js';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe.each(Object.entries(ENCODINGS))('a file in %s', (_name, encode) => {
  const clean = '# title: Zoë’s 李雷 👩‍🚀 \ufffd\nHello.\n';

  it.each(['\n', '\r\n', '\r', '\r\r\n'])('reads the same with lines that end in %j', (lineEnd) => {
    expect(decodeText(encode(clean.replaceAll('\n', lineEnd)))).toBe(clean);
  });

  it('keeps any text after a byte-order mark', () => {
    const keeps = (text) => decodeText(encode(`\ufeff${text}`)) === text;
    fc.assert(fc.property(fc.string({ unit: 'grapheme' }), keeps), { seed: 1 });
  });

  it('may be empty', () => expect(decodeText(encode(''))).toBe(''));
});

const bytesOf = (text) => Buffer.from(text, 'latin1');

it.each([
  ['Windows-1250', bytesOf('Za\xbf\xf3\xb3\xe6 g\xea\x9cl\xb9')],
  ['Windows-1251', bytesOf('\xcf\xf0\xe8\xe2\xe5\xf2, \xec\xe8\xf0.')],
  ['Windows-1252', bytesOf('It costs \xa35.\n-> END\n')],
  ['Windows-1253', bytesOf('\xca\xe1\xeb\xe7\xec\xdd\xf1\xe1')],
  ['Shift-JIS', bytesOf('\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd')],
  ['UTF-16 without its mark', Buffer.from('Hello.\n-> END\n', 'utf16le')],
  ['UTF-16 that is cut short', bytesOf('\xff\xfeH\0i')],
  ['UTF-32', bytesOf('\xff\xfe\0\0H\0\0\0')],
  ['a stray zero', Buffer.from('aaa\0')],
  ['UTF-8 with one bad byte', Buffer.from([...Buffer.from('Вы стоите в тёмной комнате.'), 0xe9, 0x0a])],
])('refuses %s', (_name, bytes) => {
  expect(() => decodeText(bytes)).toThrow('Save it as UTF-8');
});

it('names a NUL, which saving as UTF-8 would keep', () => {
  expect(() => decodeText(Buffer.from('Hi.\0'))).toThrow('NUL characters');
});

describe.each([
  ['a.ink', 'Café.'],
  ['a.json', '{"inkVersion":21,"root":["^Café."]}'],
  ['a.twee', ':: Start\nCafé.'],
  ['a.html', '<tw-storydata>Café.</tw-storydata>'],
])('%s', (name, text) => {
  const inFolder = (bytes) => readStoryFiles(tempFolder({ [name]: bytes }));

  it.each(Object.entries(ENCODINGS))('is found in a folder and read in %s', async (_name, encode) => {
    expect((await inFolder(encode(text))).sources.content).toBe(text);
  });

  it.each(['latin1', 'utf16le'] as const)('is refused in unmarked %s, alone or in a folder', async (encoding) => {
    await expect(readUpload(name, Buffer.from(text, encoding))).rejects.toThrow('Save it as UTF-8');
    await expect(inFolder(Buffer.from(text, encoding))).rejects.toThrow(new RegExp(`^${name}: .*Save it as UTF-8`));
  });
});
