import { expect, it } from 'vitest';
import { jumpTargetsOf } from '../../../src/games/twine/jump-targets.js';

it('finds the passages that a new string names or begins, in the order of the story', () => {
  const names = ['Room 2', 'Up', 'Upstairs', 'Room 1', 'Roof', 'Attic'];
  const targets = jumpTargetsOf(names.map((name) => ({ name, tags: [], text: '' })));
  const namedBy = (...strings: string[]): string[] => targets(strings).map(({ name }) => name);
  expect(namedBy('Up', 'Room', 'At', '', 'Zoo')).toEqual(['Room 2', 'Up', 'Room 1']);
  expect(namedBy('Room', 'Att')).toEqual(['Attic']);
});
