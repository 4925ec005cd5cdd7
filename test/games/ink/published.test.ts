import { describe, expect, it } from 'vitest';
import { compileStory } from '../../../src/games/ink/compile/index.js';
import { storyGame } from '../../../src/games/ink/game.js';
import { toMarkdown } from '../../../src/text/shield.js';
import { explore } from './check/explore.js';
import { compile, gameOf, play, scenesOf } from './play.js';

describe('tags from other players', () => {
  it('credit the author on the first card alone', () => {
    const scenes = scenesOf(gameOf('# author: ada_l\nHi.\n* [On] Bye. -> END'), ['On']);
    expect(scenes.map(({ text }) => toMarkdown(text))).toEqual(['*by ada\\_l*\n\nHi.', 'Bye.']);
  });

  it('name the speaker of a line', () => {
    expect(play('Hello. # speaker: Ada\nRain.\n#Speaker:Bob\nHi.').text).toBe(
      '**Ada:** Hello.\n\nRain.\n\n**Bob:** Hi.',
    );
  });

  it('clear what the turn has written', () => {
    expect(play('One.\n# CLEAR\nTwo.\nThree. # clear').text).toBe('Two.\n\nThree.');
    const pictures = ['One. # IMAGE: a.png\n# CLEAR\nTwo.', 'One.\n# CLEAR\n# IMAGE: a.png\nTwo.'];
    expect(pictures.map((source) => play(source).picture)).toEqual([undefined, 'a.png']);
  });

  it('leave no markup in a title or a status line', () => {
    const source = '# title: <i>Fog</i>\n# status: Mood = mood\nVAR mood = "<color=red>grim</color>"\nHi.';
    expect([(compileStory('a.ink', source, () => '') as any).info.title, play(source).status]).toEqual([
      'Fog',
      'Mood **grim**',
    ]);
  });

  it('restart with fresh variables and dice, and forget the ending', () => {
    const source = `# ending: won = Won
      VAR n = 0
      ~ n++
      {n} {RANDOM(1, 1000000)}
      * [Win] Won. # ending: won
        * * [Again] # RESTART
            -> END
      * [Stop] -> END`;
    const [first, , again, last] = scenesOf(gameOf(source), ['Win', 'Again', 'Stop']);
    expect(again).toMatchObject({ text: expect.stringMatching(/^1 \d+$/), moves: first.moves });
    expect(again.text).not.toBe(first.text);
    expect(last.ending.id).toBe('end');
  });

  it('stop a story that restarts before its first choice', () => {
    expect(() => play('Hi. # RESTART\n-> END')).toThrow('round in circles');
  });

  it('show an unclickable choice, which neither a player nor the check can take', () => {
    const source = '* [Locked # UNCLICKABLE] -> END\n* [Open] -> END';
    expect(play(source).moves.map(({ disabled }) => disabled)).toEqual([true, undefined]);
    expect(() => play(source, 'Locked')).toThrow('does not offer');
    expect(explore(source)).toMatchObject({ faults: [], play: { choices: { missed: [] } } });
    expect(play('Fin.\n* [Locked # UNCLICKABLE] -> END')).toMatchObject({ moves: [], ending: { id: 'end' } });
  });
});

describe('numbers', () => {
  it('keep a negative whole float a float, across a save', () => {
    const game = gameOf('VAR d = -6.0\n{d / 8} {-9 / 2}\n~ d = -12.0\n* [On] {d / 8} -> END');
    expect(scenesOf(game, ['On']).map(({ text }) => text)).toEqual(['-0.75 -5', '-1.5']);
  });

  it('keep it in compiled JSON', () => {
    const json = '{"inkVersion":21,"root":[["ev",-6.0,8,"/","out","/ev","\\n","end",null],"done",null],"listDefs":{}}';
    expect(scenesOf(storyGame(compileStory('a.json', json, () => '').text))[0].text).toBe('-0.75');
  });
});

describe('shuffles', () => {
  const game = gameOf('- (top)\n+ [On] A {~red|tan|blue} {~fox|owl|eel} -> top');
  const seeds = Array.from({ length: 100 }, (_, seed) => String(seed));
  const on = (state) => game.step(state, { kind: 'move', id: '0' });

  it('are independent', () => {
    expect(new Set(seeds.map((seed) => on(game.start(seed)).scene.text)).size).toBe(9);
  });

  it('deal every element before any comes again', () => {
    const colours = scenesOf(game, ['On', 'On', 'On']).map(({ text }) => text.split(' ')[1]);
    expect(new Set(colours.slice(1))).toEqual(new Set(['red', 'tan', 'blue']));
  });

  it("stay ink's own in a game that began with them", () => {
    const states = seeds.map((seed) => on({ ...game.start(seed), hasSeparateShuffles: undefined }));
    expect(new Set(states.map(({ scene }) => scene.text)).size).toBeLessThan(9);
    expect(states[0]).not.toHaveProperty('hasSeparateShuffles');
  });
});

describe('advice', () => {
  it.each([
    ['VAR コイン = 3\nHi.', 'does not allow "コ" in a name. Rename コイン'],
    ['* [Go] -> a # mood\n== a\n-> END', 'Put it first: # mood -> a'],
    ['INCLUDE part.ink\nHi.', 'Rename はじめ'],
  ])('names the way round %j', (source, advice) => {
    expect(compile(source, { 'part.ink': '== はじめ\n-> END' }).problems[0].message).toContain(advice);
  });

  it('gives a way round that works', () => {
    expect(play('VAR 金貨 = 3\n* [Go] # mood -> a\n== a\n{金貨} -> END', 'Go').text).toBe('3');
  });

  it.each(['Title\n=== start ===\n* [Hi] -> END', 'Title\n== function f\n~ return 1\n== start\n* [{f()}] -> END'])(
    'names the divert that %j lacks',
    (source) => {
      expect(explore(source).faults).toMatchObject([{ message: expect.stringContaining('Add "-> start"') }]);
      expect(explore(`-> start\n${source}`).faults).toEqual([]);
    },
  );

  it.each(['-> menu', '# RESTART\n-> END'])('only warns of a story that closes with %j', (close) => {
    const { faults, warnings, play: played } = explore(`-> menu\n== menu\n+ [Play] Done.\n+ + [Back]\n${close}`);
    expect([faults, warnings, played.method]).toEqual([[], [expect.stringContaining('its menu')], 'exhaustive']);
  });

  it('warns of glue before an ending tag, when more lines follow', () => {
    const warningsOf = (rest) => compile(`# ending: home = Home\nHome.\n<> # ending: home\n${rest}`).problems;
    expect(warningsOf('More.')).toMatchObject([{ line: 3, message: expect.stringContaining('<>'), warning: true }]);
    expect(warningsOf('\n-> END')).toEqual([]);
  });
});
