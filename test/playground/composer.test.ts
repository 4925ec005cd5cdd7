import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCommand } from '../../src/playground/composer/parse.js';
import { completeLine, autocompleteRequest } from '../../src/playground/composer/suggest.js';
import { describeCommands } from '../../src/playground/server/commands.js';

const [SUBCOMMAND, TEXT, INTEGER, BOOLEAN, FILE] = [1, 3, 4, 5, 11];
const option = (name, type, more = {}) => ({ name, type, description: `The ${name}`, ...more });
const commands = describeCommands([
  option('pingpong', 1, { options: [option('number', TEXT, { required: true }), option('rules', TEXT)] }),
  option('adventure', 1, {
    options: [option('story', TEXT, { autocomplete: true }), option('seed', TEXT), option('private', BOOLEAN)],
  }),
  option('stories', 1, {
    options: [
      option('add', SUBCOMMAND, { options: [option('file', FILE, { required: true })] }),
      option('list', SUBCOMMAND),
    ],
  }),
  option('roll', 1, {
    options: [option('dice', INTEGER), option('sides', INTEGER, { choices: [{ name: 'Six', value: 6 }] })],
  }),
]);

describe('parsing a command', () => {
  it.each([
    ['/pingpong 15', 'pingpong', { number: '15' }],
    ['/PingPong Number: 15', 'pingpong', { number: '15' }],
    ['/pingpong 1 000', 'pingpong', { number: '1 000' }],
    ['/pingpong 15 rules:3=Fizz, 5=Buzz', 'pingpong', { number: '15', rules: '3=Fizz, 5=Buzz' }],
    ['/pingpong 3=Fizz number:9', 'pingpong', { number: '9', rules: '3=Fizz' }],
    ['/adventure', 'adventure', {}],
    ['/adventure story:', 'adventure', {}],
    ['/adventure time-machine', 'adventure', { story: 'time-machine' }],
    ['/adventure story:a seed:at 10:04 private:True', 'adventure', { story: 'a', seed: 'at 10:04', private: true }],
    ['/stories list', 'stories list', {}],
    ['/roll 2 sides:six', 'roll', { dice: 2, sides: 6 }],
  ])('reads %s', (line, name, options) => {
    expect(parseCommand(line, commands)).toEqual({ ok: true, name, options });
  });

  it.each([
    ['/pingpongs 3', 'There is no /pingpongs command'],
    ['/pingpong', 'needs “number”'],
    ['/pingpong number:1 number:2', 'given twice'],
    ['/adventure private:maybe', 'true or false'],
    ['/stories', '/stories add, /stories list'],
    ['/stories list all', 'no option left for “all”'],
    ['/stories add my.ink', 'Choose a file'],
    ['/roll 1.5', 'a whole number'],
    ['/roll sides:7', 'one of: Six'],
  ])('explains what is wrong with %s', (line, reason) => {
    expect(parseCommand(line, commands)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  it('takes a value of 6,000 characters and no more', () => {
    expect(parseCommand(`/pingpong ${'9'.repeat(6000)}`, commands).ok).toBe(true);
    expect(parseCommand(`/pingpong ${'9'.repeat(6001)}`, commands).reason).toContain('at most 6000');
  });

  it('attaches the picked file that the line names', () => {
    const file = { name: 'my story.ink', base64: 'SGk=' };
    expect(parseCommand('/stories add file:my story.ink', commands, [file]).options).toEqual({ file });
  });

  it('passes on any value that names no option, as typed', () => {
    const values = fc.string({ unit: 'grapheme' }).filter((text) => text.trim() && !/(number|rules):/i.test(text));
    fc.assert(
      fc.property(values, (text) => {
        expect(parseCommand(`/pingpong ${text}`, commands).options).toEqual({ number: text.trim() });
      }),
      { seed: 1 },
    );
  });
});

describe('suggesting', () => {
  const stories = [{ name: 'The Time Machine', value: 'time-machine' }];

  it.each([
    ['hello', []],
    ['/r', ['/roll ', '/stories add ', '/stories list ', '/adventure ']],
    ['/stories ', ['/stories add ', '/stories list ']],
    ['/pingpong 15', []],
    ['/pingpong 15 ', ['/pingpong 15 rules:']],
    ['/adventure x pr', ['/adventure x private:']],
    ['/adventure private:f', ['/adventure private:false ']],
    ['/stories add ', ['/stories add file:']],
  ])('continues "%s"', (line, lines) => {
    expect(completeLine(line, commands).suggestions.map((suggestion) => suggestion.line)).toEqual(lines);
  });

  it("completes a value with the bot's choice", () => {
    expect(completeLine('/adventure ti', commands, stories).suggestions).toMatchObject([
      { label: 'The Time Machine', line: '/adventure story:time-machine ' },
    ]);
  });

  it.each([
    ['/adv', true],
    ['/adventure', false],
    ['/adventure ', false],
    ['/adventure ti', true],
    ['/adventure time-machine', false],
  ])('lets Enter complete "%s" instead of sending it: %s', (line, unfinished) => {
    expect(completeLine(line, commands, stories).unfinished).toBe(unfinished);
  });

  it('asks the bot only about an option that autocompletes', () => {
    expect(autocompleteRequest('/adventure private:true story:ti', commands)).toEqual({
      kind: 'autocomplete',
      name: 'adventure',
      focused: 'story',
      options: { private: true, story: 'ti' },
    });
    expect(autocompleteRequest('/adventure seed:ti', commands)).toBeUndefined();
  });
});
