import { expect, it } from 'vitest';
import { formatReport } from '../../../../src/engine/stories/format-report.js';
import { conclude } from '../../../../src/engine/stories/report.js';
import { explore } from './explore.js';

const corridor = (last) => `${'* [On]\n- A door.\n'.repeat(20)}${last}`;
const DEAD_END = corridor('-> cellar\n=== cellar\nDark.');

it.each([
  ['inconclusive. Too little', 1, DEAD_END],
  ['1 fault.', 1_000, DEAD_END],
  ['no faults found.', 1_000, corridor('-> END')],
])('says "%s" within %i moves', (verdict, moves, source) => {
  const { play, faults, isThorough } = explore(source, { moves });
  expect(formatReport(conclude({ file: 'a.ink', problems: [], play, faults }, isThorough))).toContain(
    `a.ink: ${verdict}`,
  );
});

it('does not vouch for a story that was never played', () => {
  expect(formatReport(conclude({ file: 'a.ink', problems: [], faults: [] }))).toMatch(/inconclusive.*too busy/);
});
