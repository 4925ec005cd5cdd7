import { describe, expect, it } from 'vitest';
import { importJson } from '../../../src/games/ink/compile/import-json.js';
import { storyGame } from '../../../src/games/ink/game.js';
import * as tools from '../../../src/games/ink/tools.js';
import { Compiler } from 'inkjs/compiler/Compiler';
import { play, scenesOf } from './play.js';

const warningsOf = (content) =>
  tools
    .compile({ file: 'a.ink', content, includes: [] }, true)
    .problems.map(({ line, message }) => `${line ?? '-'} ${message}`);
const labelsOf = (source) => play(source).moves.map(({ label }) => label);

describe('an EXTERNAL with no fallback', () => {
  it.each([
    ['~ ask("a")\nHi.', 'Hi.', /^- Decoration is left out: calls to EXTERNAL ask/],
    ['Hi.\n{ask("a")} {ask("b")}\nBye.', 'Hi.\n\nBye.', /^- Decoration/],
    ['Hi, {ask("a")}.', 'Hi, .', /^2 Logic is left out.*blank/],
    ['* [{ask("a")}] Hi.', '', /^2 Logic is left out.*blank/],
    ['~ ask(1)\n{ask(2): Yes.|No.}', 'No.', /^3 Logic is left out.*always 0/],
    ['~ temp n = ask(1) + 2\n{n}', '2', /^2 Logic/],
  ])('plays %j', (body, text, warning) => {
    const source = `EXTERNAL ask(what)\n${body}\n-> END`;
    expect(play(source).text).toBe(text);
    expect(warningsOf(source)).toEqual([expect.stringMatching(warning)]);
  });

  it('plays from compiled JSON, which has no opening either', () => {
    const json = new Compiler('EXTERNAL gold()\n== shop\nYou have {gold() + 1}.\n-> END').Compile().ToJson() as string;
    const compiled = importJson('a.json', json);
    expect(compiled.ok && scenesOf(storyGame(compiled.text))[0].text).toBe('You have 1.');
  });
});

describe('a story with no opening divert', () => {
  it.each([
    ['== function f\nNo.\n== aside(x)\nNo.\n-> END\n== cat\nYes.\n-> END\n== dog\nNo.\n-> END', 'cat'],
    ['# title: T\nVAR x = ""\n~ x = "Yes."\n== cat\nNo.\n-> END\n== start\n{x}\n-> END', 'start'],
  ])('starts %j at a knot', (source, knot) => {
    expect(play(source).text).toBe('Yes.');
    expect(warningsOf(source)).toEqual([expect.stringContaining(`starts at "${knot}"`)]);
  });

  it('is left alone if it has text of its own', () => {
    expect(play('Hi.\n== cat\nNo.\n-> END').text).toBe('Hi.');
  });
});

it('shows command lines until the tag that the warning names is added', () => {
  const source = 'VAR s = "door"\n>>> CLEAR\nDog(s) bark >>> far.\nPLAY_SFX({s})\n-> END';
  expect(play(source).text).toContain('PLAY_SFX(door)');
  const [tag] = /# hide-lines.*/.exec(warningsOf(source)[0]);
  expect(play(`${tag}\n${source}`).text).toBe('Dog(s) bark >>> far.');
  expect(warningsOf(`${tag}\n${source}`)).toEqual([]);
});

it('breaks the line at a printed \\n, but not in a path', () => {
  expect(play('One.\\\\nTwo.').text).toBe('One.\nTwo.');
  expect(warningsOf('One.\\\\nTwo.')).toEqual([expect.stringContaining('line break')]);
  expect(play('Open C:\\\\notes.').text).toBe('Open C:\\notes.');
  expect(warningsOf('One.\\nTwo.')).toEqual([expect.stringContaining('the letter n')]);
});

it.each([
  [
    ['<img src="art/red_door.png">', '<sprite name="key">', '# IMAGE: owl.png'],
    ['Red door', 'Key', 'Owl'],
  ],
  [
    ['<sprite=1>', 'Wait', '<sprite=2>'],
    ['Choice 1', 'Wait', 'Choice 2'],
  ],
  [
    ['<img src="a/x.png">', '<img src="b/x.png">'],
    ['Choice 1', 'Choice 2'],
  ],
  [['<img src="arrow.png">'], ['Continue']],
])('labels the pictures %j', (choices, labels) => {
  expect(labelsOf(`Pick.\n${choices.map((each) => `* [${each}] -> END`).join('\n')}`)).toEqual(labels);
});

it.each([
  ['Rain falls.\n<> # weather\nYou wait.\nNobody comes.\n* [Go] -> END', 2],
  ['Rain <>\n# weather\nfalls.\nYou wait.', 1],
  ['Rain <> -> on\n== on\n# weather\nfalls.\nYou wait.\n-> END', 1],
])('warns of the glue before a tag in %j', (source, line) => {
  expect(play(source).text).not.toMatch(/\n.*wait\.\n|falls\.\nYou/);
  expect(warningsOf(source)).toEqual([expect.stringMatching(`^${line} A tag comes between`)]);
});

it('says nothing of glue whose text comes before the tag', () => {
  expect(warningsOf('Rain\n<> falls. # weather\nYou wait.')).toEqual([]);
});

it('warns of a condition under its choice exactly when ink prints it', () => {
  for (const gap of ['\n  ', '\n\t', '\n', ' ', ' \n  ', '\n\n  ']) {
    const source = `VAR lamp = false\nA cellar.\n* (down)${gap}{lamp} Go down\n  Steps.\n* Stay\n- -> END`;
    const isWarned = warningsOf(source).some((warning) => warning.includes('Move it up'));
    expect([gap, isWarned]).toEqual([gap, labelsOf(source).includes('false Go down')]);
  }
});
