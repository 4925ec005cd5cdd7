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

it('does not vouch for an exhaustive search that reached 2 of 19 choices', () => {
  const { play, faults, isThorough } = explore(`* [A]\n* [B]\n- -> END\n== shop\n${'* [Buy] -> END\n'.repeat(17)}`);
  const report = formatReport(conclude({ file: 'a.ink', problems: [], play, faults }, isThorough));
  expect(report).toMatch(/^The check is inconclusive.*only 2 of 19 choices.*lack a way in/);
  expect(report).not.toMatch(/no faults found|--seconds/i);
});

it('leads with lost logic, and lists lost decoration last', () => {
  const messages = ['Decoration is left out: a.', 'Other.', 'Logic is left out: b.'];
  const problems = messages.map((message) => ({ file: 'a.ink', line: 3, message, warning: true }));
  const [lead, , listed] = formatReport(conclude({ file: 'a.ink', problems, faults: [] }, true)).split('\n\n');
  expect(lead).toBe('It plays, but not quite as written.\nThe first of 3 warnings, on line 3. Logic is left out: b.');
  expect(listed).toMatch(/Logic.*\n.*Other.*\n.*Decoration/);
});
