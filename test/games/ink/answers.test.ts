import { describe, expect, it } from 'vitest';
import { shield } from '../../../src/text/shield.js';
import { compile, play } from './play.js';

const asking = (rest: string) => `VAR word = ""\nSpeak.\n+ [Well? # input: text word]\n- ${rest}\n-> END`;
const says = (rest: string, typed: string) => play(asking(rest), shield(typed)).text;

describe('comparing a typed answer', () => {
  it.each([
    ['word == "tide"', 'Tide', true],
    ['"tide" == word', 'tide.', true],
    ['word == "tide"', '*tide*', true],
    ['word == "tide"', 'tides', false],
    ['word != "tide"', 'TIDE!', false],
    [`word == "crow's nest"`, 'crow’s nest', true],
    ['word == ""', '?', false],
    ['word ? "tide"', 'The Tide.', true],
    ['word !? "tide"', 'The Tide.', false],
    ['word ? "!"', 'tide', false],
    ['word ? " "', 'tide', false],
    ['"sea, tide" ? word', 'Tide.', true],
    ['"a" == "A"', 'tide', false],
    ['1 == 1', 'tide', true],
  ])('%s for %j is %s', (test, typed, holds) => {
    expect(says(`{${test}:true|false}`, typed)).toBe(String(holds));
  });

  it('works in a switch, and shows the answer as typed', () => {
    expect(says('{word:\n- "sea": No.\n- "tide": Yes, {word}\n}', 'Tide!')).toBe('Yes, Tide!');
  });

  it('tells apart two spellings that the story expects', () => {
    expect(says('{word == "polish":wax}{word == "Polish":Warsaw}', 'Polish')).toBe('Warsaw');
  });
});

describe('a right-to-left answer', () => {
  it('keeps its place in text, labels and status, and still compares', () => {
    const source = `# status: Name = word\n${asking('{word}: 3 coins{word == "דן (2)": again}.\n* [Call {word}]')}`;
    expect(play(source, 'דן (2)')).toMatchObject({
      text: '\u2068דן (2)\u2069: 3 coins again.',
      status: 'Name **\u2068דן (2)\u2069**',
      moves: [{ label: 'Call \u2068דן (2)\u2069' }],
    });
  });

  it('is left alone in a right-to-left line', () => {
    expect(says('שלום {word}', 'דן')).toBe('שלום דן');
  });
});

describe('the give-up tag', () => {
  it('marks its choice and puts it last', () => {
    const source = 'Well?\n* [Go home # Give Up] Home.\n* [Press on] On.\n- -> END';
    expect(play(source).moves).toEqual([
      { id: '1', label: 'Press on' },
      { id: '0', label: 'Go home', tone: 'hostile', givesUp: true },
    ]);
    expect(play(source, 'Go home').text).toBe('Home.');
  });

  it('is only a warning outside a choice', () => {
    expect(compile(asking('Bye. # give-up'))).toMatchObject({
      ok: true,
      problems: [{ warning: true, message: expect.stringContaining('[Label # give-up]') }],
    });
  });
});
