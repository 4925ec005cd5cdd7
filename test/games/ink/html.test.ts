import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromHtml } from '../../../src/games/ink/html.js';
import { shield, toPlain } from '../../../src/text/shield.js';
import { play } from './play.js';
import { slowIt } from '../../support/sweep.js';

it("shows an author's HTML as it was meant", () => {
  const scene = play(
    String.raw`<b>A</b><br><i>b</i> &\#9617;&\#x2588; &amp;lt; &\#0; &odd; <x>` + '\n* [<i>R&amp;D</i>] -> END',
  );
  expect([scene.text, scene.moves[0].label]).toEqual(['**A**\n*b* ░█ &lt; &#0; &odd; <x>', 'R&D']);
});

it('shows no HTML from a tag', () => {
  const ink = `# ending: dawn = Fresh at <b>Dawn</b>
# status: <b>Apron</b> = apron
# status: <sprite=1> = health
# foe: dough = <i>Salt</i> &amp; Dough, health 9, 75% for 3
# dough appears: It <color=red>rises</color>.
VAR apron = true
VAR health = 20
VAR fight_result = ""
Night.
* [Fight # fight: dough] -> END
* [Wait] Morning. # ending: dawn
  -> END`;
  expect(play(ink).status).toBe('Apron · health **20**');
  expect(play(ink, 'Wait').ending.name).toBe('Fresh at Dawn');
  const { text, panels } = play(ink, 'Fight');
  expect(text).toContain('It rises.');
  expect(JSON.stringify(panels)).toContain('Salt & Dough');
});

it('knows every named entity, and only with its semicolon', () => {
  const { text } = play(String.raw`Caf&eacute; &frac12; &hearts; &\#151; &copy=1 &notit; &\#27; &\#xd800; &\#9999999;`);
  expect(text).toBe('Café ½ ♥ — &copy=1 &notit; &#27; &#xd800; &#9999999;');
});

it("leaves a player's as it was typed", () => {
  const typed = '<b>&lt;&#64;';
  const scene = play('VAR name = ""\nHi.\n+ [Name? # input: name name] {name} -> END', shield(typed));
  expect(toPlain(scene.text)).toBe(typed);
});

it.each([
  ['a<b> bold </b>word', 'a **bold** word'],
  ['<i>one\n\ntwo<br>three</i>', '*one*\n\n*two*\n*three*'],
  ['<b>a <strong>b</strong> <u>c</u></b> <s>d</s> <code><b>e</b></code>', '**a b __c__** ~~d~~ **`e`**'],
  ['a <b></b> <i> </i>b</u>', 'a b'],
  ['<div><h1 style="opacity: 0;">Title</h1></div>\n\n<center>\n\n<p>One<p>Two</center>', '# Title\n\nOne\n\nTwo'],
  ['<ul><li>a<li><b>b</b></ul><ol><li>c<li>d</ol>', '- a\n- **b**\n1. c\n2. d'],
  ['<blockquote>a<br>b</blockquote>c', '> a\n> b\n\nc'],
  ['<a href="https://example.com/a_(b)?c&amp;d">ink</a>', '[ink](https://example.com/a_%28b%29?c&d)'],
  ['<a href="javascript:go()">Go</a> <a href="next.html">on</a>', 'Go on'],
  ['Fill in <title>, <audio src="a.ogg">then <svg/>go.', 'Fill in <title>, then go.'],
  ['a<script>if (1 <b) x("<i>")</script><style>p {}</style><!-- c --><svg><text>d</text></svg>e', 'ae'],
  ['<color=#f00><size=120%>Red</size></color> <#00ff00>and <sprite name="x"><wave>wavy</wave>', 'Red and wavy'],
])('turns %j into markdown', (html, markdown) => {
  expect(fromHtml(html)).toBe(markdown);
});

it.each(['a < b > c', 'I <3 you', 'x<y', 'if a <b and c> d', '<Mark> Hi', '<t:0:R> <https://example.com>', '`<div>`'])(
  'keeps %j, beside a tag too',
  (text) => {
    expect([fromHtml(text), fromHtml(`${text} <i>z</i>`)]).toEqual([text, `${text} *z*`]);
  },
);

it('gives a label one plain line', () => {
  const label = '<h1><color=red>Go</color></h1><a href="https://example.com">far</a><br><img alt="north">';
  expect(fromHtml(label, { plain: true })).toBe('Go far north');
});

it('makes no tag of a name between brackets', () => {
  const { text } = play('VAR name = ""\nHi.\n+ [Name? # input: name name] <{name}> <i>Hello</i> -> END', 'script');
  expect(text).toBe('<script> *Hello*');
});

slowIt('leaves no mark for Discord to show, however tags are nested', () => {
  const tags = ['b', 'i', 'u', 's'].flatMap((name) => [`<${name}>`, `</${name}>`]);
  const shown = (nodes) =>
    nodes.map(({ content = '' }) => (Array.isArray(content) ? shown(content) : content)).join('');
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...tags, 'a', 'b ', ' c', '<br>'), { maxLength: 16, size: 'max' }),
      (parts) => {
        expect(shown(parse(fromHtml(parts.join(''))))).not.toMatch(/[*_~]/);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
