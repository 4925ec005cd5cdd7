import { expect, it } from 'vitest';
import { nameScene } from '../../../src/games/ink/scene-name.js';
import { Compiler } from 'inkjs/compiler/Compiler';

it.each([
  ['Hi.\n+ [On] -> END', ''],
  ['-> cellar\n=== cellar\nDark.\n+ [On] -> END', 'cellar'],
  ['-> cellar.b\n=== cellar\n= b\n- (top) Dark.\n+ [On] -> END', 'cellar.b.top'],
  ['-> cellar\n=== cellar\n{true:\n+ [On] -> END\n}\n-> DONE', 'cellar'],
  ['-> cellar\n=== cellar\nDark.\n<- exits\n-> DONE\n=== exits\n+ [On] -> END', 'cellar'],
])('names the scene that %j waits at %j', (source, name) => {
  const story = new Compiler(source).Compile();
  story.ContinueMaximally();
  expect(nameScene({ ink: JSON.parse(story.state.ToJson()) })).toBe(name);
});
