import { expect, it } from 'vitest';
import { shield, toPlain } from '../../../src/text/shield.js';
import { play } from './play.js';

it("shows an author's HTML as it was meant", () => {
  const scene = play(
    String.raw`<b>A</b><br><i>b</i> &\#9617;&\#x2588; &amp;lt; &\#0; &odd; <x>` + '\n* [<i>R&amp;D</i>] -> END',
  );
  expect([scene.text, scene.moves[0].label]).toEqual(['**A**\n*b* ░█ &lt; &#0; &odd; <x>', 'R&D']);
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
