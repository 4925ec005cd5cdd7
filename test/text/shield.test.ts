import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shield, toMarkdown, toPlain } from '../../src/text/shield.js';

const PIECES = [
  '*',
  '**',
  '_',
  '~~',
  '||',
  '`',
  '```',
  '\\',
  '# ',
  '-# ',
  '> ',
  '- ',
  '1. ',
  '<@&1>',
  '<t:1>',
  '@everyone',
];
const hostile = fc
  .array(fc.constantFrom(...PIECES, '[a](http://b.c)', 'https://x.y', ':smile:', 'a', ' '), { minLength: 1 })
  .map((pieces) => pieces.join('').trim());

describe("shielding a player's text", () => {
  it('leaves ordinary answers as they are, so that stories can compare them', () => {
    for (const text of ['ping-pong', "O'Neil", 'Zoë', 'Mr. X', '10:30']) expect(shield(text)).toBe(text);
  });

  it('gives back exactly what was typed', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        expect(toPlain(shield(text))).toBe(text);
      }),
      { seed: 1 },
    );
  });

  it('is nothing but text to a markdown parser', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const nodes = parse(toMarkdown(shield(text)), 'extended');
        expect(nodes.filter(({ type }) => type !== 'text')).toEqual([]);
        expect(
          nodes
            .map(({ content }) => content)
            .join('')
            .replaceAll('\u200b', ''),
        ).toBe(text);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("keeps the author's own markdown", () => {
    expect(toMarkdown(`**${shield('*x*')}**`)).toBe('**\\*x\\***');
  });
});
