import { expect, test } from 'vitest';
import { formatReport } from '../../../src/engine/stories/format-report.js';
import { exploreStory } from '../../../src/games/ink/check/index.js';
import { conclude } from '../../../src/engine/stories/report.js';
import { storyGame } from '../../../src/games/ink/game.js';
import { outlineStory } from '../../../src/games/ink/outline.js';
import { nameScene } from '../../../src/games/ink/scene-name.js';
import { compile, compiled, play, twee } from './play.js';

const MILL = twee(
  'Harlowe',
  'A mill. [[Up->The Loft]]\n:: The Loft\n(if: $key is 0)[ [[Jump->The Pond]] ](if: $key is 1)[ [[Unlock->Start]] ]\n:: The Pond\nSplash.',
);

function check(source) {
  const { text, problems } = compiled(source);
  const { warnings, ...explored } = exploreStory(text, { spent: (moves) => moves / 500 });
  return [
    formatReport(conclude({ file: 'mill.twee', problems, ...explored }, explored.isThorough), explored.summary),
    ...warnings,
  ].join('\n');
}

test('reads a published page, from the passage that it starts at', () => {
  const page =
    '<tw-storydata name="Mill &amp; Pond" startnode="2" format="Harlowe"><tw-passagedata pid="1" name="A">No</tw-passagedata>' +
    '<tw-passagedata pid="2" name="B">(if: 1 &lt; 2)[Yes]</tw-passagedata></tw-storydata>';
  const { text, info } = compiled(page, 'mill.html');
  expect(info.title).toBe('Mill & Pond');
  expect(storyGame(text).start('a').scene.text).toBe('Yes');
});

test('names an ending after its passage, and lists only those that are sure to be one', () => {
  expect(play(MILL, ['Up', 'Jump']).scene.ending?.name).toBe('The Pond');
  expect(compiled(MILL).info.endings.map(({ name }) => name)).toEqual(['The Pond']);
});

test.each([
  ['Harlowe', '<img src="https://example.com/mill.png">'],
  ['SugarCube', '[img[https://example.com/mill.png]]'],
])('turns a picture in %s into a tag', (format, passage) => {
  expect(compiled(twee(format, passage)).text).toContain('IMAGE: https://example.com/mill.png');
});

test('drops decoration with one note, and warns of a link to nowhere', () => {
  const { problems } = compiled(
    twee('Harlowe', '(text-colour: red)[Hot] (t8n: "fade")[tea] [[Cellar]]\n:: S [stylesheet]\na {}'),
  );
  expect(problems.map(({ message }) => message)).toEqual([
    'The passage "Start" leads to "Cellar", which does not exist.',
    'Decoration is left out: the stylesheet, (text-colour:), (t8n:).',
  ]);
});

test.each([
  ['a.twee', twee('Chapbook', 'Hello'), 'Its story format is Chapbook'],
  ['a.twee', twee('SugarCube', 'Hello\n:: S [script]\nState.variables.a = 1'), 'JavaScript uses State.variables'],
  ['a.twee', twee('SugarCube', '\n:: S [script]\n$(content).empty().wiki(other)'), 'JavaScript uses .wiki('],
  [
    'a.twee',
    twee('SugarCube', '\n:: S [script]\nMacro.add("a", {});\n$(() => {\n  Engine.play("B");\n});'),
    'uses Engine.play',
  ],
  ['a.twee', ':: Loft\nDust.', 'It starts at the passage "Start", which does not exist'],
  ['a.twee', ':: StoryData\n{oops}', '"StoryData" is not valid JSON'],
  ['a.tw', 'Hello', 'It has no passages'],
  ['a.html', '<p>Hello</p>', 'holds no Twine story'],
  ['a.html', '<div id="storeArea"></div>', 'Twine 1'],
])('refuses %s: %j', (file, source, words) => {
  expect(compile(source, file)).toMatchObject({ ok: false, problems: [{ message: expect.stringContaining(words) }] });
});

test('the checker speaks of passages and links', () => {
  const report = check(MILL);
  expect(report).toMatch(/mill.twee: inconclusive. Following every path reached only \d of \d choices/);
  expect(report).toContain('Endings reached: 1 of 1');
  expect(report).toContain('mill.twee (passage "The Loft"): warning: choice not reached: [Unlock]');
  expect(check(twee('Harlowe', '[[Round->Start]]'))).not.toMatch(/->|END|divert|knot|\d fault/);
});

test('the checker types the answers that the story compares with', () => {
  const source = twee(
    'Harlowe',
    '(set: $w to (prompt: "Word?", ""))(if: $w is "millrace")[(goto: "In")](else:)[(goto: "Out")]\n:: In\na\n:: Out\nb',
  );
  expect(check(source)).toContain('Endings reached: 2 of 2');
});

test('a fault names its passage', () => {
  const source = twee('Harlowe', '[[Loft]]\n:: Loft\n(set: $to to "Roof")(goto: $to)');
  expect(() => play(source, ['Loft'])).toThrow('in the passage "Loft": there is no way to a passage "Roof"');
  expect(check(source)).toContain('mill.twee (passage "Start"): after [Loft]');
});

test('a fault at start-up names its passage', () => {
  const source = twee('Harlowe', 'Mill\n:: Setup [startup]\n(set: $a to (range: 1, 99999))');
  expect(() => play(source)).toThrow('in the passage "Setup"');
});

test('the graph and the statistics show passages', () => {
  const { nodes, edges } = outlineStory(compiled(MILL).text);
  const label = (id) => nodes.find((node) => node.id === id)?.label;
  expect(edges.slice(1).map((edge) => edge.map(label).join(' > '))).toEqual([
    'Start > The Loft',
    'The Loft > The Pond',
    'The Loft > Start',
  ]);
  expect(nameScene(play(MILL, ['Up']))).toBe('The Loft');
});

test('reads a Twee name that begins with an escaped space', () => {
  expect(play(twee('Harlowe', '[[Up-> Loft]]\n:: \\ Loft\nDust.'), ['Up']).scene.text).toBe('Dust.');
});

test('tells apart passages whose names differ by a space', () => {
  const source = twee('Harlowe', '[[A->Loft]] [[B-> Loft]]\n:: Loft\nDust.\n:: \\ Loft\nHay.');
  expect(['A', 'B'].map((label) => play(source, [label]).scene.text)).toEqual(['Dust.', 'Hay.']);
});

test('offers no link of a hidden element', () => {
  const { scene } = play(twee('SugarCube', 'Wall. <aside style="display: none">[[Start]]</aside>'));
  expect([scene.text, scene.moves]).toEqual(['Wall.', []]);
});

test('names an ending that is not reached by its passage alone', () => {
  expect(check(twee('Harlowe', 'Shut. (if: false)[ [[Loft]] ]\n:: Loft\nDust.'))).toMatch(/ending not reached: Loft$/m);
});

test('refuses settings that an older Harlowe would not make in turn', () => {
  const source = ':: StoryData\n{"format": "Harlowe", "format-version": "1.2.3"}\n:: Start\n(set: $a to 5, $b to $a)';
  expect(compile(source).problems[0]?.message).toContain('a variable that the same (set:) sets');
});

test('passages that only lead to each other are a warning', () => {
  const report = check(twee('Harlowe', '[[Pond]] [[Wheel]]\n:: Pond\nSplash.\n:: Wheel\n[[Wheel]]'));
  expect(report).toContain('no faults found');
  expect(report).toContain('No link leads to an ending from here');
});

test('shows a very long passage in parts, also if it is all on one line', () => {
  const long = twee('SugarCube', `${'Grain. '.repeat(100)}<br>`.repeat(80));
  expect(play(long).scene.moves.map(({ label }) => label)).toEqual(['…']);
  expect(play(long, ['…', '…']).scene.ending?.name).toBe('Start');
});

test('drops a picture that is embedded as data', () => {
  expect(compiled(twee('Harlowe', '<img src=" data:image/png;base64,AA">')).text).not.toContain('IMAGE');
});

test('the report does not say that hiding by a stylesheet is left out', () => {
  const { problems } = compiled(twee('Harlowe', '<b class="gone">Psst</b>\n:: S [stylesheet]\n.gone {display: none}'));
  expect(problems[0]?.message).toBe('Decoration is left out: the stylesheet (but what it hides stays hidden).');
});
