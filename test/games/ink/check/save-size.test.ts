import { expect, it } from 'vitest';
import { explore } from './explore.js';

it.each([
  [20, []],
  [21, ['memory']],
])('weighs a save of %i long strings as play does', (count, kinds) => {
  const each = (line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
  const source = `VAR long = "${'x'.repeat(49_000)}"
${each((n) => `VAR v${n} = ""`)}
* [Fill]
${each((n) => `~ v${n} = long`)}
Full.
** [Leave] -> END`;
  expect(explore(source, { moves: 10 }).faults.map(({ kind }) => kind)).toEqual(kinds);
});
