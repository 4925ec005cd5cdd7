import { expect, it } from 'vitest';
import { check } from '../support/executable.js';

it('parlor check reports a story that kills its process, and the move that does it', async () => {
  // Each string is within the limit, and searching it makes the engine hold a copy of its own.
  const story = `VAR s = "${'語'.repeat(45_000)}"
* [Leave] -> END
* [Hoard] {hoard(s)}
=== function hoard(x)
~ return x ? "y" || hoard(s + "z")`;
  const { code, out } = await check({ 'a.ink': story }, 'a.ink', '--json', '--seconds', '4');
  expect(code).toBe(1);
  expect(JSON.parse(out).faults).toMatchObject([{ kind: 'stopped', replay: { moves: [{ label: 'Hoard' }] } }]);
});
