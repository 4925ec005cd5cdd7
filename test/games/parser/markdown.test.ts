import { describe, expect, it } from 'vitest';
import { linesOf, narrowed, toMarkdown } from '../../../src/games/parser/markdown.js';
import { toMarkdown as unshield } from '../../../src/text/shield.js';

const run = (text: string, styles = '') => ({
  text,
  isBold: styles.includes('b'),
  isItalic: styles.includes('i'),
  isFixed: styles.includes('f'),
});

describe("a parser game's text", () => {
  it.each([
    ['loses its prompt and outer blank lines', [run('\n\nOne.\n\n\n\nTwo.\n\n> ')], 'One.\n\nTwo.'],
    ['is empty if it is only a prompt', [run('\n>')], ''],
    ['keeps spaces outside its marks', [run('A'), run(' big ', 'b'), run('gull')], 'A **big** gull'],
    ['closes a style on each line', [run('One\nTwo', 'bi')], '***One***\n***Two***'],
    ['keeps two styles apart', [run('sea', 'b'), run('gull', 'i')], '**sea**\u200b*gull*'],
    ['has fixed words as code', [run('Type '), run('a`*b', 'f')], 'Type `aˋ*b`'],
    ['has fixed lines as one block', [run('   a\n\n     ```\n', 'f'), run('On.')], '```\na\n\n  ˋˋˋ\n```\nOn.'],
    ['keeps an indent', [run('You have:\n  a lamp')], 'You have:\n\u2002\u2002a lamp'],
    ['starts no list or heading', [run('1. a\n - b\n# c')], '1\\. a\n\u2002\\- b\n\\# c'],
    ['makes no link of two runs', [run('https:', 'b'), run('//a.example')], '**https\\:**//a.example'],
    ['cannot forge a stand-in', [run('a\ufdd1'), run('b', 'b')], 'a**b**'],
  ])('%s', (_, runs, markdown) => {
    expect(unshield(toMarkdown(linesOf(runs)))).toBe(markdown);
  });

  it('is closed up only where a line is too wide for a phone', () => {
    expect([narrowed('  a     b'), narrowed(` N = next${' '.repeat(50)}Q = quit`)]).toEqual([
      '  a     b',
      'N = next  Q = quit',
    ]);
  });
});
