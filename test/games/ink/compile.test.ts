import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkStory } from '../../../src/sandbox/check.js';
import { compile, play } from './play.js';
import { slowIt, sweep } from '../../support/sweep.js';

const OURS = '# ending: won = You Won\nVAR points = 0\nVAR who = ""\n';

describe('the header', () => {
  it('is read whatever its case and spacing', () => {
    const source = '// note\nVAR n = 0\n#TITLE :  A   Tale: Two\n# Description:Short. # Ending:  WON=You Won\nHello.';
    expect(compile(source)).toMatchObject({
      info: { title: 'A Tale: Two', description: 'Short.', endings: [{ id: 'won', name: 'You Won' }] },
      problems: [],
    });
  });

  it('may follow an INCLUDE that has text', () => {
    expect(compile('INCLUDE a.ink\n# title: Mine\nHi.', { 'a.ink': 'Prologue.\n' }).info.title).toBe('Mine');
  });

  it('takes no title from further down', () => {
    expect(compile('Hello.\n# title: Chapter Two\nMore.').info.title).toBe('');
  });

  it('cuts a long title between whole characters, and says so', () => {
    expect(compile(`# title: ${'👩‍🚀'.repeat(30)}\nHi.`)).toMatchObject({
      info: { title: `${'👩‍🚀'.repeat(19)}…` },
      problems: [{ line: 1, warning: true }],
    });
  });
});

describe('a faulty tag of ours', () => {
  it.each([
    ['# score: pionts', 'VAR pionts = 0'],
    ['# score: who', 'must hold a number'],
    ['# ending: won = Again', 'id is taken'],
    ['# ending: two words = Name', 'An id is up to 32'],
    ['Bye. # ending: lost', '# ending: lost = Its Name'],
    ['Bye. # ending: lost = Lost', 'top of the file'],
    ['* [Go # ending: won]', 'out of the brackets'],
    ['* [Go # shortcut: GO]', 'one letter'],
    ['* [Go] # shortcut: G', "inside a choice's brackets"],
    ['* [Who? # input: word who]', 'name, text or number'],
    ['* [Who? # input: text]', 'Add the variable'],
    ['* [Who? # input: text Who]', 'no variable called Who'],
    ['* [Who? # input: text points]', 'must hold a string'],
    ['* [Who? # input: text who max 201]', 'from 1 to 200'],
    ['* [Who? # input: text who max 0]', 'from 1 to 200'],
    ['* [How many? # input: number points 9 to 1]', 'smallest first'],
    ['* [How many? # input: number points 1 to 2147483648]', 'whole-number bounds'],
    ['* [How many? # input: number points 0.5 to 2]', 'whole-number bounds'],
  ])('%s is refused with its line and the fix', (line, fix) => {
    expect(compile(`${OURS}${line}\n-> END`)).toEqual({
      ok: false,
      problems: [{ file: 'main.ink', line: 4, message: expect.stringContaining(fix) }],
    });
  });

  it('is traced to an included file', () => {
    const { problems } = compile(`${OURS}INCLUDE a.ink\n-> a`, { 'a.ink': '== a\nHi.\nBye. # ending: lost\n-> END' });
    expect(problems).toMatchObject([{ file: 'a.ink', line: 3 }]);
  });
});

it.each(['# score: high', '# end', '# ending', '# ending: good', '# input: keyboard', '# constructor: x', '# CLEAR'])(
  'a story for another player still plays with %s',
  (tag) => {
    expect(play(`${tag}\n* [Go ${tag}]\nBye. ${tag}\n-> END`, 'Go')).toEqual({
      text: 'Bye.',
      moves: [],
      ending: { id: 'end', name: 'The End' },
    });
  },
);

describe('broken ink', () => {
  it.each([
    ['a missing knot', 'Hi.\n-> nowhere', 2, 'nowhere'],
    ['bad syntax', 'Hi.\n\n{oops', 3, '}'],
  ])('reports %s with its line', (_name, source, line, word) => {
    const { ok, problems } = compile(source);
    expect(ok).toBe(false);
    expect(problems[0]).toEqual({ file: 'main.ink', line, message: expect.stringContaining(word) });
  });

  it('is reported when the compiler throws instead', () => {
    expect(compile(`~ temp x = ${'('.repeat(20_000)}`)).toMatchObject({
      ok: false,
      problems: [{ message: expect.stringContaining('could not compile') }],
    });
  });

  it('includes an empty file', () => expect(compile(' \n').ok).toBe(false));
});

describe('the writing guide', () => {
  const guide = readFileSync(new URL('../../../docs/write.md', import.meta.url), 'utf8');

  it('has an example that plays to each of its endings', () => {
    const [, example] = /```ink\n(.*?)```/s.exec(guide);
    const { info, problems } = compile(example);
    expect(problems).toEqual([]);
    const endings = [['B', 7], ['B', 3], ['R']].map((replies) => play(example, 'Zoë', ...replies).ending);
    expect(endings).toEqual(info.endings);
  });

  slowIt('has examples that all pass the checker', async () => {
    const examples = [...guide.matchAll(/```ink\n(.*?)```/gs)];
    expect(examples).toHaveLength(4);
    for (const [, text] of examples) {
      const { report } = await checkStory(
        { kind: 'ink', file: 'example.ink', content: text, includes: [] },
        { ms: sweep(300, 3000) },
      );
      expect(report.ok).toBe(true);
    }
  });

  it.each([
    [String.raw`\**Bang!**`, '**Bang!**'],
    [String.raw`\|\|secret\|\|`, '||secret||'],
    [String.raw`https:\/\/example.com`, 'https://example.com'],
    [String.raw`\# Heading`, '# Heading'],
    [String.raw`\- item`, '- item'],
    [String.raw`\~~gone~~`, '~~gone~~'],
  ])('is right that %s gets markdown through', (written, shown) => {
    expect(guide).toContain(written);
    expect(play(written).text).toBe(shown);
  });
});
