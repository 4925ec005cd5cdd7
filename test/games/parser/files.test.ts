import { describe, expect, it } from 'vitest';
import { compile } from '../../../src/games/parser/tools.js';
import { unwrap } from '../../../src/games/parser/unwrap.js';
import { blorbOf, LAMP, LAMP_3 } from '../../support/parser.js';

const withByte = (at: number, value: number) => Buffer.from(LAMP).fill(value, at, at + 1);
const padded = (start: string) => Buffer.from(start.padEnd(100, '\0'));

describe("a parser game's file", () => {
  it.each([
    ['Glulx', padded('Glul'), 'a Glulx game'],
    ['Glulx in a Blorb', blorbOf({ game: padded('Glul') }), 'a Glulx game'],
    ['TADS 2', padded('TADS2 bin'), 'a TADS game'],
    ['TADS 3', padded('T3-image'), 'a TADS game'],
    ...[1, 2, 6, 7].map((version) => [`version ${version}`, withByte(0, version), `a version ${version} game`]),
    ['a web page', padded('<!doctype html>'), 'not a Z-machine game'],
    ['nothing', Buffer.alloc(0), 'empty'],
    ['a changed byte', withByte(2000, LAMP[2000] ^ 1), 'damaged'],
    ['a Blorb of pictures', blorbOf({ cover: Buffer.from('png') }), 'no game in it'],
  ] as [string, Buffer, string][])('is refused by name if it is %s', (_, file, why) => {
    expect(() => unwrap(file)).toThrow(why);
  });

  it('is called cut short wherever it is cut', () => {
    for (const file of [LAMP, LAMP_3, blorbOf({ game: LAMP })])
      for (let length = 12; length < file.length - 512; length += 37)
        expect(() => unwrap(file.subarray(0, length))).toThrow('cut short');
  });

  it('gives the game, title, author, language and cover of a Blorb', () => {
    const about =
      '<title>Gull\n &amp; Lamp</title><author>Zoë</author><headline>A vigil</headline><language>de-AT</language>';
    const cover = Buffer.from('odd');
    expect(compile({ file: 'a.zblorb', content: blorbOf({ game: LAMP, cover, about }), includes: [] })).toMatchObject({
      content: new Uint8Array(LAMP),
      info: { title: 'Gull & Lamp', description: 'A vigil by Zoë.', language: 'de' },
      pictures: [{ bytes: new Uint8Array(cover) }],
    });
  });
});
