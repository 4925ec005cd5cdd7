import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compileStory } from '../../../src/games/ink/compile/index.js';
import { storyGame } from '../../../src/games/ink/game.js';
import { storyIn } from '../../../src/games/ink/read/formats.js';
import { packagePath } from '../../../src/paths.js';
import { CHEST, exportToJson } from '../../support/stories.js';
import { compile, scenesOf } from './play.js';
import { sweep } from '../../support/sweep.js';

const importing = (json: string): any => compileStory('story.json', json, () => '');

describe('compiled JSON', () => {
  it('plays as its source does, tags and all', () => {
    const replies = ['Zoë', 'C', 'Go home'];
    const [fromJson, fromSource] = [importing(exportToJson(CHEST)), compile(CHEST) as any];
    expect(scenesOf(storyGame(fromJson.text), replies)).toEqual(scenesOf(storyGame(fromSource.text), replies));
  });

  it.each(sweep(['time-machine.ink'], readdirSync(packagePath('src/stories'))))('has the same header as %s', (name) => {
    const source = readFileSync(packagePath('src/stories', name), 'utf8');
    expect(importing(exportToJson(source))).toMatchObject({
      ok: true,
      problems: [],
      info: (compile(source) as any).info,
    });
  });

  it('keeps a whole float a float, and leaves text alone', () => {
    const json =
      '{"inkVersion":21,"root":[["^v, 1.0 ","ev",7,2.0,"/","out","/ev","\\n","end",null],"done",null],"listDefs":{}}';
    expect(scenesOf(storyGame(importing(json).text))[0].text).toBe('v, 1.0 3.5');
  });

  it('reads a story.js that a formatter has been through', () => {
    const script = String.raw`/* ${'Licence. '.repeat(50)} */
      window.storyContent = {
        inkVersion: 21,
        root: [[{ '->': 'дом' }, null], "done", { дом: ['^"It\'s a: [b,]" \\ ', "^c\'d ", "ev", 7, 2.0, "/", "out", "/ev", "end", null,], },],
        listDefs: {},
      };`;
    const { text } = compileStory('story.js', storyIn('story.js', script), () => '') as any;
    expect(scenesOf(storyGame(text))[0].text).toBe(String.raw`"It's a: [b,]" \ c'd 3.5`);
  });

  it('asks for the source of a story that too old an ink compiled', () => {
    expect(importing('{"inkVersion":17,"root":[null]}').problems[0].message).toMatch(/too old.*its \.ink file/);
  });

  it.each(['{"name":"x"}', '{"inkVersion":21,"root":', '{"inkVersion":99,"root":[null]}', 'null'])(
    'refuses %s with the fix',
    (json) => {
      expect(importing(json)).toMatchObject({
        ok: false,
        problems: [{ message: expect.stringContaining('Export to JSON') }],
      });
    },
  );
});
